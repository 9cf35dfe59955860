#include "client/app/game_guide.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace noughts::app {
namespace {

struct Guide {
    std::string_view title;
    std::string_view summary;
    std::string_view goal;
    std::string_view twist;
};

constexpr std::array<Guide, names_of<GameKind>.size()> guides{{
    {"3x3", "The classic: three in a row wins.",
     "Take turns to place a mark. A row, a column or a diagonal of three wins, and a full board is "
     "a draw."},
    {"4x4", "Four in a row, a square or a diamond wins.",
     "A row, a column or a main diagonal wins. So does any 2x2 square, or a diamond: the four "
     "cells above, below, left and right of one cell. A full board is a draw."},
    {"MNK", "Any board up to 12x12: K in a row wins.",
     "On M rows and N columns, K or more in a row wins: across, down or diagonally. 12, 12, 5 "
     "plays like Gomoku. A full board is a draw."},
    {"Ultimate",
     "Nine boards: your square picks the next board.",
     {},
     "The first move is free. If you are sent to a finished board, you may choose any unfinished "
     "one."},
    {"Times Two",
     "Nine boards, no free moves, and a little luck.",
     {},
     "Play begins in the centre board. If you are sent to a finished board, play stays in the "
     "board just played in. If that is finished too, one is drawn at random."},
}};

const Guide& guide_to(GameKind game) {
    return guides[static_cast<std::size_t>(game)];
}

}  // namespace

std::string_view title_of(GameKind game) {
    return guide_to(game).title;
}

std::string_view summary_of(GameKind game) {
    return guide_to(game).summary;
}

std::vector<std::string_view> rules_of(GameKind game) {
    if (is_nested(game)) {
        return {
            "Three in a row wins a small board, and three small boards in a row win the game. A "
            "board that is won or full is finished; a full one counts for nobody.",
            "The square that you take sends your opponent to the board in the same place: the top "
            "left square to the top left board.",
            guide_to(game).twist};
    }
    return {guide_to(game).goal,
            "In place of a mark you may spend an arrow: every mark slides one cell, and those at "
            "the edge fall off. It ends your turn, unless Arrows End Turn is off.",
            "Placing a mark on a star gives you one more arrow. Stars do not slide, and a mark "
            "that slides onto one does not collect it."};
}

std::string_view board_name(Square board) {
    constexpr auto board_names = names("top left", "top", "top right", "left", "centre", "right",
                                       "bottom left", "bottom", "bottom right");
    return board_names[board.index()];
}

std::string describe(const Setup& setup) {
    if (setup.game != GameKind::mnk) {
        return std::string{title_of(setup.game)};
    }
    return fmt::format("{}x{}, {} in a row", setup.board.size.rows, setup.board.size.cols,
                       setup.board.k);
}

std::string describe_progress(const Game& game) {
    const std::string moves =
        counted(std::ranges::count_if(
                    game.moves(), [](Move move) { return move.is_placement() || move.is_arrow(); }),
                "move");
    if (const auto resigner = game.position().resigner()) {
        return fmt::format("{} resigned after {}", letter(*resigner), moves);
    }
    if (const auto winner = winner_of(game.position().outcome())) {
        return fmt::format("{} won in {}", letter(*winner), moves);
    }
    return fmt::format("{} after {}", game.position().is_over() ? "drawn" : "unfinished", moves);
}

}  // namespace noughts::app
