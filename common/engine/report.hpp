#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/engine/review.hpp"

namespace noughts::engine {

enum class Verdict : std::uint8_t { best, good, inaccuracy, mistake, blunder };

struct JudgedMove {
    // Counts the game's entries from 1.
    int number;
    Move move;
    Side side;
    // X's expected share of the points after it.
    double points;
    // Empty for a roll or an ending.
    std::optional<Verdict> verdict;
    // The share of the points that it gave away.
    double cost = 0;
    std::optional<Move> better;
    bool proven = false;

    bool is_mistake() const { return verdict >= Verdict::mistake; }
};

// A verdict on every move of a game, built up a position at a time. It runs on node budgets, so
// the same game always gets the same report.
//
// A move is compared with the engine's own by searching the positions after both equally. Comparing
// before with after would blame a move for all that the later search saw first.
class Report {
public:
    explicit Report(Game game);

    // For each search.
    std::int64_t nodes() const;
    bool is_complete() const { return std::ssize(moves_) == game_.length() && !values_.empty(); }
    Position next_position() const;
    void add(const Analysis& analysis);
    void complete(Engine& engine);

    // As far as it has got.
    const std::vector<JudgedMove>& moves() const { return moves_; }
    const std::vector<Analysis>& values() const { return values_; }
    const Game& game() const { return game_; }
    int length() const { return game_.length(); }
    // From 0 to 100.
    int accuracy(Side side) const;
    // The numbers of the loser's one to three costliest moves, worst first. In an unfinished game,
    // the loser is whoever is behind.
    std::vector<int> turning_points() const;
    // Whether `tried`, which led to `after`, is about as good as the best in place of that move.
    bool accepts(int number, Move tried, const Analysis& after) const;

private:
    bool awaits_comparison() const { return values_.size() > moves_.size() + 1; }
    void judge(const std::optional<Analysis>& after_better);

    Game game_;
    // One for the start, and one after each entry.
    std::vector<Analysis> values_;
    std::vector<JudgedMove> moves_;
};

}  // namespace noughts::engine

template <>
inline constexpr auto noughts::names_of<noughts::engine::Verdict> =
    names("best", "good", "inaccuracy", "mistake", "blunder");
