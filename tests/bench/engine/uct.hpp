#pragma once

#include "common/engine/budget.hpp"
#include "common/rules/position.hpp"

namespace noughts::bench {

// The baseline: textbook UCT (UCB1 with c = sqrt 2 on results from 0 to 1, one new node and one
// uniformly random playout an iteration, the most visited move), on the project's own rules.
// `gauge` is given the number of playouts so far.
Move uct_move(const Position& position, const engine::Budget::Gauge& gauge, Random& random);

template <class Family>
Outcome random_playout(Family position, Random& random) {
    while (!position.outcome()) {
        position.apply_random(random);
    }
    return *position.outcome();
}

}  // namespace noughts::bench
