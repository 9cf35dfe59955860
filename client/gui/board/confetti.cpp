#include "client/gui/board/confetti.hpp"

#include <array>

#include "client/gui/draw/figures.hpp"

namespace noughts::gui {

void paint_confetti(Canvas& canvas, Rect board, float progress, bool is_grand) {
    if (progress <= 0 || progress >= 1) {
        return;
    }
    // Turning by it spreads any number of pieces evenly.
    constexpr float golden_angle = 2.39996F;
    const std::array colours{theme::x, theme::o, theme::good, theme::star};
    const int count = is_grand ? 60 : 36;
    const float reach = std::min(board.width, board.height) * 0.48F;
    for (int i = 0; i < count; ++i) {
        const auto number = static_cast<float>(i + 1);
        const float angle = number * golden_angle;
        const Point at =
            board.centre() +
            Point::polar(reach * progress * std::sqrt(number / static_cast<float>(count)), angle);
        const Colour colour = colours[i % colours.size()].faded(std::min(1.0F, 5 * (1 - progress)));
        if (is_grand && i % colours.size() == 3) {
            draw_star(canvas, Rect::around(at, 22, 22), colour);
        } else {
            canvas.line(at, at + Point::polar(9, angle + 6 * progress), 4, colour);
        }
    }
}

}  // namespace noughts::gui
