#pragma once

#include <algorithm>
#include <cstdint>

namespace noughts {

// Both ends are included.
struct Range {
    int min;
    int max;

    constexpr bool contains(std::int64_t value) const { return min <= value && value <= max; }
    constexpr int clamp(int value) const { return std::clamp(value, min, max); }
};

}  // namespace noughts
