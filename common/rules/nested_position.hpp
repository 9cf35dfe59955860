#pragma once

#include <array>
#include <optional>
#include <vector>

#include "common/base/random.hpp"
#include "common/rules/illegal.hpp"
#include "common/rules/move.hpp"
#include "common/rules/nested_cell.hpp"
#include "common/rules/setup.hpp"

namespace noughts {

// The one rule in which Ultimate and Times Two differ: where play goes when nothing sends it to
// an unfinished board.
enum class Fallback : std::uint8_t {
    free_choice,   // any unfinished board, from the first move on
    stay_or_roll,  // the board just played in (the centre, at first), or else a drawn one
};

// A position of Ultimate or Times Two. What a search calls for every move is inline.
class NestedPosition {
public:
    explicit NestedPosition(const Setup& setup);

    static BoardSize size() { return nested_field; }
    Fallback fallback() const { return fallback_; }
    Side turn() const { return turn_; }
    std::optional<Outcome> outcome() const { return outcome_; }
    bool awaits_roll() const { return playable_.empty() && !outcome_; }
    std::optional<Side> mark_at(Cell cell) const;
    SquareSet marks(Side side, Square board) const { return marks_[side][board.index()]; }
    SquareSet empty_squares(Square board) const {
        return SquareSet::all() - marks(Side::x, board) - marks(Side::o, board);
    }

    // In unfinished boards.
    int empty_count() const;

    SquareSet playable_boards() const { return playable_; }
    SquareSet unfinished_boards() const { return unfinished_; }
    SquareSet boards_won(Side side) const { return won_[side]; }
    std::optional<Outcome> board_outcome(Square board) const;
    std::vector<SquareSet> completed_lines() const;

    std::optional<Illegal> check(Move move) const;
    MoveList legal_moves() const;
    std::uint64_t hash() const;

    // Uniform over the legal moves, of which there must be one.
    Move random_move(Random& random) const {
        if (playable_.empty()) {
            return Move::roll(unfinished_[random.below(unfinished_.size())]);
        }
        const auto [board, square] = random_cell(random);
        return Move::place(cell_in(board, square));
    }

    // The same as applying random_move, and quicker.
    void apply_random(Random& random) {
        if (playable_.empty()) {
            apply(random_move(random));
        } else {
            place(random_cell(random));
        }
    }

    // `move` must be legal.
    void apply(Move move) {
        if (move.is_roll()) {
            playable_ = SquareSet::only(move.board());
        } else {
            place(nested(move.cell()));
        }
    }

    bool operator==(const NestedPosition&) const = default;

private:
    NestedCell random_cell(Random& random) const {
        if (playable_.size() == 1) {
            const SquareSet empty = empty_squares(playable_.first());
            return {playable_.first(), empty[random.below(empty.size())]};
        }
        while (true) {
            const auto [board, square] = random.below_each(playable_.size(), Square::count);
            if (empty_squares(playable_[board]).contains(Square{square})) {
                return {playable_[board], Square{square}};
            }
        }
    }

    void place(NestedCell cell) {
        const auto [board, square] = cell;
        SquareSet& mine = marks_[turn_][board.index()];
        mine.add(square);
        if (mine.has_line() || empty_squares(board).empty()) {
            finish(board);
        }
        turn_ = opponent(turn_);
        playable_ = outcome_ ? SquareSet{} : sent_to(square, board);
    }
    void finish(Square board) {
        unfinished_ = unfinished_ - SquareSet::only(board);
        if (marks(turn_, board).has_line()) {
            won_[turn_].add(board);
        }
        if (won_[turn_].has_line()) {
            outcome_ = win_for(turn_);
        } else if (unfinished_.empty()) {
            outcome_ = Outcome::draw;
        }
    }

    // Empty when a board has to be drawn.
    SquareSet sent_to(Square target, Square just_played) const {
        if (unfinished_.contains(target)) {
            return SquareSet::only(target);
        }
        if (fallback_ == Fallback::free_choice) {
            return unfinished_;
        }
        return unfinished_.contains(just_played) ? SquareSet::only(just_played) : SquareSet{};
    }

    PerSide<std::array<SquareSet, Square::count>> marks_;
    PerSide<SquareSet> won_;
    SquareSet unfinished_ = SquareSet::all();
    Fallback fallback_;
    SquareSet playable_;
    Side turn_;
    std::optional<Outcome> outcome_;
};

}  // namespace noughts
