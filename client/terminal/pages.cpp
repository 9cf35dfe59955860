#include "client/terminal/pages.hpp"

#include "client/app/game_guide.hpp"
#include "client/app/status.hpp"

namespace noughts::terminal {
namespace {

constexpr int panel_column = 42;

void add_wrapped(Lines& lines, std::string_view text, int width) {
    std::ranges::move(wrap_to(text, width), std::back_inserter(lines));
}

std::string player_line(const Position& position, Side side, std::string_view who, Style style) {
    std::string line = fmt::format("{} {}{}", position.turn() == side ? '>' : ' ',
                                   style.paint(letter(side), ink_of(side)), who);
    if (const GridPosition* grid = position.grid()) {
        line += "  " + counted(grid->arrows(side), "arrow");
    }
    return line;
}

Lines page(Lines board, const Lines& panel, std::string_view narration) {
    board.resize(std::max(board.size(), panel.size()));
    for (std::size_t i = 0; i < panel.size(); ++i) {
        if (!panel[i].empty()) {
            board[i] += std::string(panel_column - visible_width(board[i]), ' ') + panel[i];
        }
    }
    board.emplace_back();
    add_wrapped(board, narration, page_width);
    return board;
}

}  // namespace

Lines game_page(const app::App& app, BoardExtras extras, Style style) {
    const Match& match = app.match();
    Lines panel{style.paint("Noughts: " + app::describe(match.game.setup()), Ink::strong), ""};
    for (const Side side : both_sides) {
        const std::string who = app::player_label(app, side);
        panel.push_back(player_line(match.position(), side, who.empty() ? "" : " " + who, style));
    }
    panel.insert(panel.end(),
                 {"",
                  fmt::format("X wins {}, O wins {}, draws {}", match.scores[Outcome::x_wins],
                              match.scores[Outcome::o_wins], match.scores[Outcome::draw]),
                  ""});
    if (const auto room = app.room()) {
        panel.push_back("Room " + room->text());
    }
    add_wrapped(panel, app::connection_status(app), page_width - panel_column);
    extras.shows_digits = app.awaits_move();
    extras.pending = app.online() != nullptr ? app.online()->pending_move() : std::nullopt;
    Lines lines = page(board_text(match.game, extras, style), panel, app::narration(app));
    lines.push_back(style.paint(app::headline(app), Ink::strong));
    return lines;
}

Lines record_page(const Game& game, Style style) {
    const Position& position = game.position();
    Lines lines =
        page(board_text(game, {}, style),
             {app::describe(game.setup()), as_sentence(app::describe_progress(game)), "",
              player_line(position, Side::x, "", style), player_line(position, Side::o, "", style)},
             app::narration(game));
    lines.push_back(app::headline(position));
    return lines;
}

Lines help_page(GameKind game) {
    Lines lines{fmt::format("Help: {}", app::title_of(game))};
    for (const std::string_view paragraph : app::rules_of(game)) {
        add_wrapped(lines, paragraph, page_width);
    }
    lines.insert(lines.end(), {"", "  b2, E5, ...            place a mark"});
    if (game == GameKind::times_two) {
        lines.emplace_back(
            "  1 to 9                 a square as on the number pad (7 is top left)");
    } else if (game == GameKind::ultimate) {
        lines.emplace_back(
            "  1 to 9                 a square in reading order; first a board, if free");
        lines.emplace_back("  0                      choose another board");
    } else {
        lines.emplace_back("  1 to 9                 on a 3x3 board: a square in reading order");
        lines.emplace_back("  up, down, left, right  spend an arrow");
    }
    lines.insert(lines.end(),
                 {"  undo, redo, hint       offline; online, undo asks for a takeback",
                  "  resign, rematch        give up; ask for another round",
                  "  new [GAME], reset      start again; reset the scores",
                  "  ?, q                   help; quit", "",
                  "(X) is the last mark, [X] a winning one, and {X} one still to be delivered."});
    return lines;
}

}  // namespace noughts::terminal
