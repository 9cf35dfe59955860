#pragma once

#include <functional>
#include <string>

#include "common/base/time.hpp"
#include "common/engine/engine.hpp"
#include "common/rules/settings.hpp"

namespace noughts::bench {

using Player = std::function<Move(const Position&, Random&)>;

// Counts this thread's CPU time from now, so that a busy machine favours nobody.
engine::Budget::Gauge cpu_gauge(Milliseconds allowed);

Player engine_player(Level level, Milliseconds per_move);
Player uct_player(Milliseconds per_move);
Player uct_player(int playouts);

struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    // The share of the points, with its 95% Wilson interval.
    std::string text() const;
};

// `hero` plays X, who starts, in every game or in every other one.
Tally play_match(const Settings& settings, const Player& hero, const Player& rival, int games,
                 bool alternate = true);

}  // namespace noughts::bench
