#pragma once

#include <string>

#include "common/match/match.hpp"

namespace noughts::app {

// What the player of `own_side` could not tell from the board about a change to an online match.
// Empty if it was only a move.
std::string news_of(const Match& before, const Match& after, Side own_side);

}  // namespace noughts::app
