#pragma once

#include <optional>
#include <vector>

#include "common/base/random.hpp"
#include "common/rules/illegal.hpp"
#include "common/rules/marks.hpp"
#include "common/rules/move.hpp"
#include "common/rules/setup.hpp"
#include "common/rules/shape.hpp"

namespace noughts {

// A position of 3x3, 4x4 or m,n,k. What a search calls for every move is inline.
class GridPosition {
public:
    explicit GridPosition(const Setup& setup);

    BoardSize size() const { return board_.size; }
    int k() const { return board_.k; }
    bool arrows_end_turn() const { return arrows_end_turn_; }
    Side turn() const { return turn_; }
    std::optional<Outcome> outcome() const { return outcome_; }
    static bool awaits_roll() { return false; }
    int arrows(Side side) const { return arrows_[side]; }
    CellSet marks(Side side) const { return marks_[side].cells(); }
    CellSet empty_cells() const { return CellSet::all_of(size()) - taken_; }
    int empty_count() const { return empty_count_; }
    std::optional<Side> mark_at(Cell cell) const;

    // The stars still armed, covered or not.
    const CellSet& stars() const { return stars_; }

    std::vector<Shape> shapes() const { return winning_shapes(board_, squares_and_diamonds_); }
    std::vector<Shape> completed_shapes() const;
    CellSet winning_cells() const;

    std::optional<Illegal> check(Move move) const;
    MoveList legal_moves() const;
    std::uint64_t hash() const;

    // Uniform over the legal moves, of which there must be one.
    Move random_move(Random& random) const {
        // Drawing again is quicker than counting: an extra row of draws stands for the arrows.
        const int rows = size().rows + (arrows_[turn_] > 0 ? 1 : 0);
        const int cols = size().cols + (size().cols < 4 && arrows_[turn_] > 0 ? 1 : 0);
        while (true) {
            const auto [row, col] = random.below_each(rows, cols);
            if (row == size().rows) {
                if (col < 4) {
                    return Move::arrow(static_cast<Direction>(col));
                }
            } else if (col < size().cols && !taken_.contains({row, col})) {
                return Move::place({row, col});
            }
        }
    }

    void apply_random(Random& random) { apply(random_move(random)); }

    // `move` must be legal.
    void apply(Move move) {
        if (move.is_placement()) {
            place(move.cell());
        } else {
            slide(move.direction());
        }
    }

    bool operator==(const GridPosition&) const = default;

private:
    void place(Cell cell) {
        Marks& mine = marks_[turn_];
        mine.add(cell);
        taken_.add(cell);
        --empty_count_;
        if (stars_.contains(cell)) {
            stars_.remove(cell);
            ++arrows_[turn_];
        }
        if (mine.has_run_near(cell, board_.k) ||
            (squares_and_diamonds_ && mine.has_square_or_diamond())) {
            outcome_ = win_for(turn_);
        } else if (empty_count_ == 0) {
            outcome_ = Outcome::draw;
        }
        turn_ = opponent(turn_);
    }

    void slide(Direction direction);

    PerSide<Marks> marks_;
    CellSet taken_;
    CellSet stars_;
    Mnk board_;
    PerSide<int> arrows_;
    int empty_count_;
    Side turn_;
    std::optional<Outcome> outcome_;
    bool arrows_end_turn_;
    bool squares_and_diamonds_;
};

}  // namespace noughts
