#pragma once

#include <unordered_map>

#include "common/rules/position.hpp"

namespace noughts::test {

// Minimax with a memo and no knowledge of the game, to check the engine against.
// One instance serves one setup.
class BruteForce {
public:
    // For the player to move: 1, 0 or -1.
    int value(const GridPosition& position) {
        if (const auto known = values_.find(position.hash()); known != values_.end()) {
            return known->second;
        }
        const MoveList moves = position.legal_moves();
        int best = -1;
        for (const Move move : moves) {
            GridPosition next = position;
            next.apply(move);
            best = next.outcome() == win_for(position.turn()) ? 1 : best;
        }
        for (int i = 0; i < moves.size() && best < 1; ++i) {
            best = std::max(best, value_after(position, moves[i]));
        }
        values_[position.hash()] = static_cast<signed char>(best);
        return best;
    }

    // For the player who makes `move`.
    int value_after(GridPosition position, Move move) {
        const Side mover = position.turn();
        position.apply(move);
        if (position.outcome()) {
            return position.outcome() == Outcome::draw ? 0 : 1;
        }
        return position.turn() == mover ? value(position) : -value(position);
    }

private:
    std::unordered_map<std::uint64_t, signed char> values_;
};

}  // namespace noughts::test
