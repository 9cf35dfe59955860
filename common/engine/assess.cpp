#include "common/engine/assess.hpp"

namespace noughts::engine {

namespace {

// A roll is nobody's choice: the position is worth the average of what may come.
Analysis average_over_rolls(const Position& position, Engine& engine, const Budget& budget) {
    const MoveList rolls = position.legal_moves();
    Analysis average;
    for (int i = 0; i < rolls.size(); ++i) {
        const Analysis rolled =
            engine.analyse(*position.after(rolls[i]), budget.part(i, rolls.size()));
        average.advantage += rolled.advantage / rolls.size();
        average.proven = i == 0 || average.proven == rolled.proven ? rolled.proven : std::nullopt;
    }
    return average;
}

}  // namespace

Analysis assess(const Position& position, Engine& engine, Budget budget) {
    if (const auto outcome = position.outcome()) {
        return Analysis::of_result({}, *outcome);
    }
    return position.awaits_roll() ? average_over_rolls(position, engine, budget)
                                  : engine.analyse(position, std::move(budget));
}

}  // namespace noughts::engine
