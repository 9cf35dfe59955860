#pragma once

#include <cstdint>

#include "common/base/names.hpp"

namespace noughts {

enum class Level : std::uint8_t { easy, medium, hard, expert };
template <>
inline constexpr auto names_of<Level> = names("easy", "medium", "hard", "expert");

}  // namespace noughts
