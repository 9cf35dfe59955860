#include "client/gui/board/board_view.hpp"

#include "client/gui/board/cell_painter.hpp"
#include "client/text/games.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

std::string spoken(const Position& position, Cell cell) {
    const text::Place name{"cell", to_string(cell)};
    std::string what;
    if (const auto mark = position.mark_at(cell)) {
        what = words::window.marked_cell({name, {"side", letter(*mark)}});
    } else if (position.grid() != nullptr && position.grid()->stars().contains(cell)) {
        what = words::window.starred_cell({name});
    } else {
        what = (position.check(Move::place(cell)) ? words::window.closed_cell
                                                  : words::window.empty_cell)({name});
    }
    if (position.nested() == nullptr) {
        return what;
    }
    const Square board = nested(cell).board;
    const auto winner = winner_of(position.nested()->board_outcome(board));
    return (winner ? words::window.cell_in_won_board
                   : words::window.cell_in_board)({{"cell", what},
                                                   {"board", text::board_name(board)},
                                                   {"side", winner ? letter(*winner) : ""}});
}

}  // namespace

std::optional<Direction> direction_of(const Input& input, bool with_shift) {
    for (const auto& [key, direction] : {std::pair{Key::up, Direction::up},
                                         {Key::down, Direction::down},
                                         {Key::left, Direction::left},
                                         {Key::right, Direction::right}}) {
        if (is_key(input, key) && std::get<input::Pressed>(input).shift == with_shift) {
            return direction;
        }
    }
    return std::nullopt;
}

BoardView::BoardView(BoardLayout layout, BoardPicture picture, BoardControls controls,
                     bool coordinates_inside)
    : Widget("board", layout.rect, picture.accepts_moves || picture.is_being_edited),
      layout_(layout),
      picture_(std::move(picture)),
      controls_(std::move(controls)),
      coordinates_inside_(coordinates_inside) {}

// It stays on the board, and inside the small board that has to be played.
Cell BoardView::cursor() const {
    const Cell wanted{std::min(controls_.cursor->row(), layout_.size.rows - 1),
                      std::min(controls_.cursor->col(), layout_.size.cols - 1)};
    return picture_.digit_board ? cell_in(*picture_.digit_board, nested(wanted).square) : wanted;
}

void BoardView::paint(Canvas& canvas, const Attention& attention) const {
    const bool shows_cursor = attention.focused && attention.by_keyboard && is_open();
    BoardPicture picture = picture_;
    if (shows_cursor) {
        picture.aimed_at = cursor();
    } else if (attention.pointer) {
        picture.aimed_at = layout_.cell_at(*attention.pointer);
    }
    const auto touched = controls_.touched != nullptr ? *controls_.touched : std::nullopt;
    picture.aimed_at = picture.aimed_at ? picture.aimed_at : touched;
    picture.game.position().visit(
        [&](const auto& position) { paint_board(canvas, layout_, picture, position); });
    if (touched) {
        canvas.outline(layout_.cell(*touched).inset(-2), 6, 2.5F, theme::good);
    }
    if (picture.shows_coordinates &&
        (!picture.shows_digits || (!layout_.is_nested && layout_.size != BoardSize{3, 3}))) {
        paint_coordinates(canvas);
    }
    for (int rank = 1; rank <= std::ssize(picture.ranked); ++rank) {
        if (const Move move = picture.ranked[rank - 1]; move.is_placement()) {
            paint_rank(canvas, layout_.cell(move.cell()).centre(), rank);
        }
    }
    if (shows_cursor) {
        canvas.outline(layout_.cell(cursor()), 4, 3, theme::text);
    }
}

void BoardView::paint_coordinates(Canvas& canvas) const {
    const Font font = coordinates_inside_ ? body_font : Font{12};
    const Colour colour = coordinates_inside_ ? theme::quiet_text.faded(0.7F) : theme::quiet_text;
    const auto is_hidden = [&](Cell cell) {
        const bool has_free_corners = layout_.cell(cell).width >= 80;
        return coordinates_inside_ && !has_free_corners && picture_.game.position().mark_at(cell);
    };
    for (int col = 0; col < layout_.size.cols; ++col) {
        const Rect cell = layout_.cell({0, col});
        const Rect place = coordinates_inside_ ? Rect{cell.x + 2, cell.y, 11, 15}
                                               : Rect{cell.x, rect().y - coordinate_margin,
                                                      cell.width, coordinate_margin - 3};
        if (!is_hidden({0, col})) {
            canvas.text(std::string{column_letter(col)}, place, font, colour);
        }
    }
    for (int row = 0; row < layout_.size.rows; ++row) {
        const Rect cell = layout_.cell({row, 0});
        const Rect place = coordinates_inside_ ? Rect{cell.x + 3, cell.bottom() - 16, 20, 15}
                                               : Rect{rect().x - coordinate_margin, cell.y,
                                                      coordinate_margin - 4, cell.height};
        if (!is_hidden({row, 0})) {
            canvas.text(std::to_string(row + 1), place, font, colour,
                        coordinates_inside_ ? Align::left : Align::right);
        }
    }
}

bool BoardView::only_aims(const input::Clicked& click, Cell cell) const {
    const bool is_small = layout_.cell(cell).width < controls_.fingers_width;
    if (controls_.touched == nullptr || !click.is_touch || !is_small || !picture_.accepts_moves ||
        picture_.game.position().check(Move::place(cell))) {
        return false;
    }
    return std::exchange(*controls_.touched, cell) != cell;
}

bool BoardView::handle(const Input& input) {
    if (const auto at = click_of(input)) {
        if (const auto cell = layout_.cell_at(*at)) {
            *controls_.cursor = *cell;
            if (!only_aims(std::get<input::Clicked>(input), *cell)) {
                controls_.play(Move::place(*cell));
            }
        }
        return true;
    }
    if (const auto* focused = std::get_if<input::Focused>(&input)) {
        *controls_.cursor = layout_.cell_at(focused->at).value_or(cursor());
        return true;
    }
    if (const auto direction = direction_of(input, false)) {
        const Cell moved = slid(cursor(), *direction, layout_.size).value_or(cursor());
        const bool leaves_board =
            picture_.digit_board && nested(moved).board != picture_.digit_board;
        *controls_.cursor = leaves_board ? cursor() : moved;
        return true;
    }
    if (is_activation(input) && is_open()) {
        controls_.play(Move::place(cursor()));
        return true;
    }
    return false;
}

std::string BoardView::name() const {
    return words::window.board();
}

// Rows of x, o, * and full stops, with a slash between them.
std::string BoardView::text() const {
    const Position& position = picture_.game.position();
    std::string rows;
    for (const Cell cell : CellSet::all_of(layout_.size)) {
        const auto mark = position.mark_at(cell);
        const std::string_view empty =
            position.grid() != nullptr && position.grid()->stars().contains(cell) ? "*" : ".";
        rows.append(cell.col() == 0 && cell.row() > 0 ? "/" : "")
            .append(mark ? name_of(*mark) : empty);
    }
    return rows;
}

std::vector<Part> BoardView::parts() const {
    std::vector<Part> cells;
    const auto current = takes_focus() ? std::optional{cursor()} : std::nullopt;
    for (const Cell cell : CellSet::all_of(layout_.size)) {
        cells.push_back({to_string(cell), layout_.cell(cell),
                         spoken(picture_.game.position(), cell), cell == current});
    }
    return cells;
}

}  // namespace noughts::gui
