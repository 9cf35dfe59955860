#pragma once

#include <algorithm>

#include "common/rules/game.hpp"

// Players count moves, and a roll goes with the move that caused it. Records and reports count
// entries, of which a roll is one.
namespace noughts::app {

// Only a game that was set up can begin with a roll.
inline bool begins_move(const Game& game, int entry) {
    return entry == 0 || !game.moves()[entry].is_roll();
}

// The number of the move that a game's first `length` entries end in.
inline int move_number(const Game& game, int length) {
    int number = 0;
    for (int i = 0; i < std::min(length, game.length()); ++i) {
        number += begins_move(game, i) ? 1 : 0;
    }
    return number;
}

// How many entries there are up to the end of that move, or of the game.
inline int length_after_move(const Game& game, int number) {
    int length = 0;
    while (length < game.length() && move_number(game, length + 1) <= number) {
        ++length;
    }
    return length;
}

}  // namespace noughts::app
