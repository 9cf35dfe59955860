#include "client/gui/board/postcard.hpp"

#include "client/gui/board/diagram.hpp"
#include "client/gui/draw/figures.hpp"
#include "client/text/games.hpp"
#include "client/text/match.hpp"
#include "client/text/status.hpp"
#include "client/text/words/home.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {

void Postcard::paint(Canvas& canvas, Rect square) const {
    const float unit = square.width / side;
    const auto write = [&](const std::string& line, Rect rect, Font font, Colour colour,
                           Align align) {
        font.size *=
            unit * std::clamp(rect.width / (unit * canvas.width_of(line, font) + 4), 0.7F, 1.0F);
        canvas.text(canvas.shortened(line, font, rect.width), rect, font, colour, align);
    };
    canvas.block(square, theme::background);
    square = square.inset(14 * unit, 8 * unit);

    Rect top = square.cut_top(32 * unit);
    const std::string middle =
        scores ? fmt::format("{}–{}", (*scores)[Outcome::x_wins], (*scores)[Outcome::o_wins]) : "";
    write(middle, top, {20, true}, theme::text, Align::centre);
    for (const Side player : both_sides) {
        const bool is_left = player == Side::x;
        Rect half = top.column(static_cast<int>(player), 2, 70 * unit);
        const Rect mark =
            is_left ? half.cut_left(20 * unit, 5 * unit) : half.cut_right(20 * unit, 5 * unit);
        draw_mark(canvas, player, Rect::around(mark.centre(), mark.width, mark.width),
                  theme::of(player));
        const std::string name = text::shown_name(record.details.players[player]);
        write(name.empty() ? words::window.player({{"side", letter(player)}}) : name, half,
              {12, true}, theme::text, is_left ? Align::left : Align::right);
    }

    const std::size_t scheme = page.find("://");
    const std::string address =
        scheme == std::string::npos
            ? ""
            : " · " + page.substr(scheme + 3, page.find_last_not_of('/') - scheme - 2);
    write(words::home.name() + " · " + text::name_of_game(record.game.setup()) + address,
          square.cut_bottom(20 * unit), {11}, theme::quiet_text, Align::centre);
    write(verdict.empty()
              ? text::headline(record.game.position(), std::nullopt, record.details.players)
              : verdict,
          square.cut_bottom(24 * unit, 6 * unit), {15, true}, theme::text, Align::centre);
    square.cut_top(4 * unit);
    Diagram{record.game}.paint(canvas, square);
}

}  // namespace noughts::gui
