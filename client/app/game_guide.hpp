#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/rules/game.hpp"

// What players are told about the games.
namespace noughts::app {

std::string_view title_of(GameKind game);
std::string_view summary_of(GameKind game);
std::vector<std::string_view> rules_of(GameKind game);

// "top left", "centre". Numbers would be ambiguous, as the games number their squares differently.
std::string_view board_name(Square board);

// "Ultimate", "12x12, 5 in a row".
std::string describe(const Setup& setup);
// "O won in 31 moves".
std::string describe_progress(const Game& game);

}  // namespace noughts::app
