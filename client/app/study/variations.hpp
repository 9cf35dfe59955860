#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "client/app/cause.hpp"
#include "common/rules/game.hpp"

namespace noughts::app {

// A game, the other lines that have been tried from it, and a place in one of them.
class Variations {
public:
    explicit Variations(const Game& game) : lines_{game}, shown_(game) {}
    // The first line is the game. `current` is one of them, and `length` is shown of it.
    Variations(std::vector<Game> lines, std::size_t current, int length)
        : lines_(std::move(lines)), current_(current), shown_(line().up_to(length)) {}

    const std::vector<Game>& lines() const { return lines_; }
    std::size_t current() const { return current_; }

    const Game& main_line() const { return lines_.front(); }
    const Game& line() const { return lines_[current_]; }
    const Game& shown() const { return shown_; }
    bool is_on_main_line() const { return shown_.length() <= shared_with_main(); }
    // How many entries the line has in common with the game.
    int shared_with_main() const;
    // The entries that some line has after the first `length` of this one. The game's comes first.
    std::vector<Move> branches_at(int length) const;

    // A roll is shown with the move that caused it.
    void go_to(int length);
    void go_to_main_line(int length);
    void step_back();
    // To just before the last roll, so that another can be picked.
    void undo_roll();
    // It follows a line that has the move, or else begins one.
    Attempt<> play(Move move);

    bool operator==(const Variations&) const = default;

private:
    std::vector<Game> lines_;
    std::size_t current_ = 0;
    Game shown_;
};

}  // namespace noughts::app
