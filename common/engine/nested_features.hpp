#pragma once

#include <array>

#include "common/rules/nested_position.hpp"

// What the learned evaluator sees of a nested position: a set of numbered facts, each from the
// point of view of the player to move. Changing them means training the weights again.
namespace noughts::engine {

// The squares that would complete a line for whoever holds `held`.
inline SquareSet completing(SquareSet held) {
    static constexpr auto table = [] {
        std::array<SquareSet, SquareSet::all_bits + 1> squares{};
        for (unsigned bits = 0; bits < squares.size(); ++bits) {
            for (const SquareSet line : three_in_a_row) {
                if (const SquareSet missing = line - SquareSet{bits}; missing.size() == 1) {
                    squares[bits] = squares[bits] | missing;
                }
            }
        }
        return squares;
    }();
    return table[held.bits()];
}

// The empty squares with which `side` would win the small board.
inline SquareSet board_winners(const NestedPosition& position, Side side, Square board) {
    return completing(position.marks(side, board)) - position.marks(opponent(side), board) -
           position.marks(side, board);
}

namespace feature {

// Each group has one number a square. Those that exist for both players take two groups.
inline constexpr int marks = 0;             // nine boards of these
inline constexpr int winning_squares = 18;  // and of these
inline constexpr int boards_won = 36;
inline constexpr int deciding_boards = 38;
inline constexpr int boards_drawn = 40;
inline constexpr int sent_to = 41;
inline constexpr int winnable_now = 42;
inline constexpr int group_count = 43;

inline constexpr int free_choice = group_count * Square::count;
inline constexpr int always = free_choice + 1;
inline constexpr int count = always + 1;

}  // namespace feature

template <class Visit>
void for_each_feature(const NestedPosition& position, Visit visit) {
    const auto visit_group = [&](int group, SquareSet squares) {
        for (const Square square : squares) {
            visit(group * Square::count + square.index());
        }
    };
    const SquareSet unfinished = position.unfinished_boards();
    for (int who = 0; who < 2; ++who) {
        const Side side = who == 0 ? position.turn() : opponent(position.turn());
        for (const Square board : unfinished) {
            const int group = who * Square::count + board.index();
            const SquareSet winners = board_winners(position, side, board);
            visit_group(feature::marks + group, position.marks(side, board));
            visit_group(feature::winning_squares + group, winners);
            if (who == 0 && !winners.empty() && position.playable_boards().contains(board)) {
                visit_group(feature::winnable_now, SquareSet::only(board));
            }
        }
        visit_group(feature::boards_won + who, position.boards_won(side));
        visit_group(feature::deciding_boards + who,
                    completing(position.boards_won(side)) & unfinished);
    }
    visit_group(feature::boards_drawn, SquareSet::all() - unfinished -
                                           position.boards_won(Side::x) -
                                           position.boards_won(Side::o));
    if (position.playable_boards().size() == 1) {
        visit_group(feature::sent_to, position.playable_boards());
    } else {
        visit(feature::free_choice);
    }
    visit(feature::always);
}

}  // namespace noughts::engine
