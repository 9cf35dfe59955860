#pragma once

#include <optional>
#include <vector>

#include "common/engine/assess.hpp"
#include "common/rules/game.hpp"

// Kept for programs written against 1.0. The game uses `Report`.
namespace noughts::engine {

// A move that threw away a win or a draw.
struct Blunder {
    Side side;
    Move played;
    Move better;
    bool proven;
};

// The engine's view of a whole game, built up a position at a time.
class Review {
public:
    explicit Review(Game game) : game_(std::move(game)) {}

    // One for the start and one after each entry of the move list, as far as the review has got.
    const std::vector<Analysis>& analyses() const { return analyses_; }
    int total() const { return game_.length() + 1; }
    bool is_complete() const { return std::ssize(analyses_) == total(); }

    void analyse_next(Engine& engine, Budget budget);

    // The same in two steps, for an engine that runs elsewhere.
    Position next_position() const;
    void add(const Analysis& analysis);

    // `number` counts the game's entries from 1.
    std::optional<Blunder> blunder_at(int number) const;

private:
    Game game_;
    std::vector<Analysis> analyses_;
    std::vector<Position> positions_;
};

}  // namespace noughts::engine
