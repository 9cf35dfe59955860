#pragma once

#include <optional>

#include "common/rules/move.hpp"

namespace noughts::engine {

struct Analysis {
    Move move;
    // The expected result for X, from -1 to 1.
    double advantage = 0;
    // Set when the result of best play is proven, and not estimated.
    std::optional<Outcome> proven;

    static Analysis of_result(Move move, Outcome outcome) {
        const auto winner = winner_of(outcome);
        const double sign = winner == Side::x ? 1 : -1;
        return {move, winner ? sign : 0, outcome};
    }

    bool operator==(const Analysis&) const = default;
};

}  // namespace noughts::engine
