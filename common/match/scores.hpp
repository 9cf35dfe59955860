#pragma once

#include <array>

#include "common/rules/side.hpp"

namespace noughts {

class Scores {
public:
    int& operator[](Outcome outcome) { return games_[static_cast<std::size_t>(outcome)]; }
    int operator[](Outcome outcome) const { return games_[static_cast<std::size_t>(outcome)]; }
    bool operator==(const Scores&) const = default;

private:
    std::array<int, names_of<Outcome>.size()> games_{};
};

}  // namespace noughts
