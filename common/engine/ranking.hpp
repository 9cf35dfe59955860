#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "common/engine/engine.hpp"

namespace noughts::engine {

// A move, what it is worth, and how play would go on.
struct Variation {
    static constexpr int longest = 6;

    Analysis value;
    // For a proven win: the winner needs at most this many turns from here. 0 if that is unknown.
    int wins_in = 0;
    int length = 0;
    std::array<Move, longest> moves{};

    std::span<const Move> line() const { return std::span{moves}.first(length); }
    bool operator==(const Variation&) const = default;
};

// The best few moves, best first. It owns no memory.
struct Ranking {
    static constexpr int most = 3;

    int count = 0;
    std::array<Variation, most> variations{};

    std::span<const Variation> best() const { return std::span{variations}.first(count); }
    bool is_proven() const;
    bool operator==(const Ranking&) const = default;
};

// What can be said for certain of a move that the engine has chosen.
struct Reason {
    bool wins = false;
    int wins_in = 0;
    // Every other move is proven to lose.
    bool is_only_move = false;

    bool operator==(const Reason&) const = default;
};

// Makes a budget of so many nodes. It may end one early, when the answer is no longer wanted.
// Each of the engine's cores calls it.
using Budgets = std::function<Budget(std::int64_t nodes)>;

// A player must be to move. It visits about `nodes` positions in all.
Ranking rank_moves(const Position& position, Engine& engine, std::int64_t nodes,
                   const Budgets& budgets = Budget::of_nodes);
Reason reason_for(const Analysis& choice, const Position& position, Engine& engine,
                  const Budgets& budgets = Budget::of_nodes);

}  // namespace noughts::engine
