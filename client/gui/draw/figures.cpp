#include "client/gui/draw/figures.hpp"

#include <numbers>

namespace noughts::gui {
namespace {

constexpr int star_stamp = 2;
// Larger figures are few, and would only fill the cache.
constexpr float largest_stamp = 128;

void paint_mark(Canvas& canvas, Side side, Rect square, Colour colour, float progress) {
    const float pen = square.width * 0.13F;
    if (side == Side::o) {
        canvas.ring(square.centre(), square.width * 0.41F, pen, colour, progress);
        return;
    }
    const Rect cross = square.inset(square.width * 0.14F);
    trace(canvas, {{cross.x, cross.y}, {cross.right(), cross.bottom()}}, pen, colour, 2 * progress);
    trace(canvas, {{cross.right(), cross.y}, {cross.x, cross.bottom()}}, pen, colour,
          2 * progress - 1);
}

void paint_star(Canvas& canvas, Rect square, Colour colour) {
    std::vector<Point> points(10);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float angle = std::numbers::pi_v<float> * (static_cast<float>(i) / 5 - 0.5F);
        points[i] =
            square.centre() + Point::polar(square.width * (i % 2 == 0 ? 0.46F : 0.2F), angle);
    }
    canvas.polygon(points, colour);
}

bool is_worth_a_stamp(const Canvas& canvas, Rect square) {
    return square.width * canvas.scale() <= largest_stamp;
}

}  // namespace

void draw_mark(Canvas& canvas, Side side, Rect square, Colour colour, float progress) {
    if (progress >= 1 && is_worth_a_stamp(canvas, square)) {
        canvas.stamp(
            static_cast<int>(side), square, colour,
            [side](Canvas& sheet, Rect all, Colour ink) { paint_mark(sheet, side, all, ink, 1); });
    } else if (progress > 0) {
        paint_mark(canvas, side, square, colour, progress);
    }
}

void draw_star(Canvas& canvas, Rect square, Colour colour) {
    if (is_worth_a_stamp(canvas, square)) {
        canvas.stamp(star_stamp, square, colour,
                     [](Canvas& sheet, Rect all, Colour ink) { paint_star(sheet, all, ink); });
    } else {
        paint_star(canvas, square, colour);
    }
}

void draw_arrow(Canvas& canvas, Direction direction, Rect square, Colour colour) {
    const Offset offset = offset_of(direction);
    const Point ahead = Point{static_cast<float>(offset.cols), static_cast<float>(offset.rows)} *
                        (square.width / 2);
    const Point aside{-ahead.y, ahead.x};
    const Point base = square.centre() - ahead * 0.55F;
    canvas.polygon({square.centre() + ahead * 0.65F, base + aside, base - aside}, colour);
}

void draw_icon(Canvas& canvas, Rect square) {
    const Rect grid = square.inset(square.width * 0.08F);
    const auto quarter = [&](int row, int col) {
        return grid.row(row, 2).column(col, 2).inset(grid.width * 0.05F);
    };
    canvas.box(square, square.width * 0.19F, theme::board);
    canvas.block(Rect::around(grid.centre(), 2, grid.height), theme::rule);
    canvas.block(Rect::around(grid.centre(), grid.width, 2), theme::rule);
    paint_mark(canvas, Side::x, quarter(0, 0), theme::x, 1);
    paint_mark(canvas, Side::o, quarter(0, 1), theme::o, 1);
    paint_star(canvas, quarter(1, 0), theme::star);
    paint_mark(canvas, Side::x, quarter(1, 1), theme::x, 1);
}

void draw_logo(Canvas& canvas, Rect row, std::string_view name) {
    for (const Side side : {Side::o, Side::x}) {
        draw_mark(canvas, side, Rect::around(row.cut_left(24, 3).centre(), 23, 23),
                  theme::of(side));
    }
    row.cut_left(6);
    canvas.text(name, row, {22, true}, theme::text, Align::left);
}

void draw_pointer(Canvas& canvas, Point from, Point to, float width, Colour colour) {
    const float angle = std::atan2(from.y - to.y, from.x - to.x);
    canvas.line(from, to, width, colour);
    trace(canvas,
          {to + Point::polar(4.5F * width, angle - 0.6F), to,
           to + Point::polar(4.5F * width, angle + 0.6F)},
          width, colour, 1);
}

void trace(Canvas& canvas, const std::vector<Point>& path, float width, Colour colour,
           float progress) {
    float left = progress * static_cast<float>(path.size() - 1);
    for (std::size_t i = 1; i < path.size() && left > 0; ++i) {
        canvas.line(path[i - 1], path[i - 1].towards(path[i], std::min(left, 1.0F)), width, colour);
        left -= 1;
    }
}

}  // namespace noughts::gui
