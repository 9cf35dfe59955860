#include "client/gui/board/turn_chip.hpp"

#include "client/gui/draw/figures.hpp"
#include "client/text/games.hpp"
#include "client/text/words/play.hpp"
#include "client/text/words/window.hpp"
#include "common/base/text.hpp"

namespace noughts::gui {
namespace {

// A television gets a taller chip, and all in it grows.
float size_of(Rect chip) {
    return std::max(chip.height / 54, 1.0F);
}

float mark_width(Rect chip) {
    return (chip.width < 80 ? 26.0F : 36.0F) * size_of(chip);
}

}  // namespace

TurnChip::TurnChip(Rect rect, Spec spec)
    : Widget("chip-" + std::string{name_of(spec.side)}, rect, spec.is_to_move),
      spec_(std::move(spec)) {}

Rect TurnChip::words_in(Rect chip) {
    const float height = 38 * size_of(chip);
    chip.cut_left(mark_width(chip));
    return Rect::around(chip.centre(), chip.width, height);
}

void TurnChip::paint(Canvas& canvas, const Attention& /*attention*/) const {
    const Colour colour = theme::of(spec_.side);
    const Rect frame{rect().x, rect().y, rect().width + spec_.tail, rect().height};
    canvas.box(frame, theme::radius, is_enabled() ? theme::tint(spec_.side) : theme::panel);
    if (is_enabled()) {
        canvas.outline(frame, theme::radius, 2, colour);
    }
    const float size = size_of(rect());
    const float mark = std::min(21 * size, mark_width(rect()) - 9);
    draw_mark(canvas, spec_.side,
              Rect::around({rect().x + mark_width(rect()) / 2 + 1, rect().centre().y}, mark, mark),
              colour);

    Rect words = words_in(rect());
    const Font font{std::round(bold_font.size * size), true};
    const bool has_two_lines = spec_.has_own_second_line() || spec_.has_score_below;
    canvas.text(name_within(canvas, font, words.width),
                has_two_lines ? words.cut_top(words.height / 2) : words, font,
                is_enabled() ? theme::text : theme::quiet_text, Align::left);
    paint_second_line(canvas, words);
}

// The reader's own mark is the last to go.
std::string TurnChip::name_within(const Canvas& canvas, Font font, float width) const {
    if (spec_.level) {
        const std::string computer = words::window.computer_name();
        return canvas.shortened(computer, font, width);
    }
    const std::string name =
        spec_.who.empty() ? words::window.player({{"side", letter(spec_.side)}}) : spec_.who;
    const std::string you = words::play.you();
    if (!name.ends_with(you) || canvas.width_of(name, font) <= width) {
        return canvas.shortened(name, font, width);
    }
    const float left = width - canvas.width_of(" " + you, font);
    return left < 30
               ? you
               : text::then(canvas.shortened(trimmed(name.substr(0, name.size() - you.size())),
                                             font, left),
                            you);
}

void TurnChip::paint_second_line(Canvas& canvas, Rect line) const {
    if (spec_.level) {
        const std::string level = text::label_of(*spec_.level);
        canvas.text(level, line.cut_left(canvas.width_of(level, body_font), 5), body_font,
                    theme::quiet_text, Align::left);
    }
    if (!spec_.arrows) {
        return;
    }
    if (!spec_.level && canvas.width_of(arrows(), body_font) <= line.width) {
        canvas.text(arrows(), line, body_font, theme::quiet_text, Align::left);
        return;
    }
    const std::string count = std::to_string(*spec_.arrows);
    canvas.text(count, line.cut_left(canvas.width_of(count, body_font), 2), body_font,
                theme::quiet_text, Align::left);
    draw_pointer(canvas, {line.x + 1, line.centre().y}, {line.x + 10, line.centre().y}, 1.2F,
                 theme::quiet_text);
}

std::string TurnChip::arrows() const {
    return spec_.arrows ? words::games.arrows(*spec_.arrows) : "";
}

std::string TurnChip::text() const {
    const std::string player = text::then(std::string{letter(spec_.side)}, spec_.who);
    return spec_.arrows ? player + ", " + arrows() : player;
}

}  // namespace noughts::gui
