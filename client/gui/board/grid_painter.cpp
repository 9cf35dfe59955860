#include "client/gui/board/cell_painter.hpp"
#include "client/gui/draw/figures.hpp"

namespace noughts::gui {
namespace {

// Small and in a corner, so that it cannot be taken for a piece.
Rect star_in(Rect cell) {
    const float size = std::clamp(cell.width * 0.2F, std::min(12.0F, cell.width * 0.4F), 22.0F);
    return cell.inset(size * 0.25F).cut_top(size).cut_right(size);
}

Point along(Direction direction, float distance) {
    const Offset offset = offset_of(direction);
    return Point{static_cast<float>(offset.cols), static_cast<float>(offset.rows)} * distance;
}

void paint_sliding_marks(Canvas& canvas, const BoardLayout& layout, const Motion::Step& step,
                         float progress) {
    const Direction direction = step.move.direction();
    for (const Side side : both_sides) {
        for (const Cell cell : step.before.grid()->marks(side)) {
            const Rect mark = layout.mark(cell);
            const bool falls = !slid(cell, direction, layout.size);
            const Point centre =
                mark.centre() +
                along(direction, layout.cell(cell).width * progress * (falls ? 0.5F : 1));
            // A falling mark shrinks in a few steps, as each size is a stamp of its own.
            const float size = mark.width * (falls ? std::ceil((1 - progress) * 6) / 6 : 1);
            draw_mark(canvas, side, Rect::around(centre, size, size),
                      theme::of(side).faded(falls ? 1 - progress : 1));
        }
    }
}

void paint_resting_marks(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                         const GridPosition& grid, CellSet winning) {
    const float faded = winning.empty() ? 0 : 0.6F * victory_of(*picture.motion);
    for (const Side side : both_sides) {
        for (const Cell cell : grid.marks(side)) {
            const bool would_fall =
                picture.previewed_arrow && !slid(cell, *picture.previewed_arrow, layout.size);
            const Rect rect = layout.cell(cell);
            // In a few steps, as each colour is a stamp of its own.
            const float dimming = winning.contains(cell) ? 0 : std::round(faded * 5) / 5;
            if (would_fall) {
                canvas.box(rect.inset(rect.width * 0.04F), rect.width * 0.08F, theme::background);
            }
            paint_placed_mark(canvas, layout, picture, cell,
                              theme::of(side).mixed(theme::board, would_fall ? 0.65F : dimming));
            if (would_fall) {
                draw_arrow(canvas, *picture.previewed_arrow, rect.inset(rect.width * 0.3F),
                           theme::text);
            }
        }
    }
}

void paint_flying_star(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture) {
    const auto& step = picture.motion->step();
    const float progress = picture.motion->progress(Milliseconds{80}, Milliseconds{600});
    if (progress < 1 && step->move.is_placement() &&
        step->before.grid()->stars().contains(step->move.cell())) {
        const Rect star = star_in(layout.cell(step->move.cell()));
        draw_star(
            canvas,
            Rect::around(star.centre().towards(picture.counters[*step->before.turn()], progress),
                         28, 28),
            theme::star);
    }
}

}  // namespace

void paint_board(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                 const GridPosition& grid) {
    canvas.box(layout.rect, layout.corner_radius(), theme::board);
    CellSet winning;
    for (const Shape& shape : grid.completed_shapes()) {
        for (const Cell cell : shape.cells) {
            winning.add(cell);
        }
    }
    for (const Cell cell : winning) {
        const Rect rect = layout.cell(cell);
        canvas.box(rect.inset(rect.width * 0.03F), std::min(rect.width * 0.16F, theme::radius),
                   theme::board.mixed(theme::of(*grid.mark_at(cell)),
                                      0.25F * victory_of(*picture.motion)));
    }
    paint_rules(canvas, layout.rect, layout.size, theme::rule);
    if (winning.empty()) {
        paint_last_move(canvas, layout, picture);
    }
    for (const Cell cell : grid.empty_cells()) {
        if (grid.stars().contains(cell)) {
            draw_star(canvas, star_in(layout.cell(cell)), theme::star);
        }
        if (picture.shows_digits && layout.size == BoardSize{3, 3}) {
            paint_digit_hint(canvas, layout.cell(cell), Square{cell.row(), cell.col()}.number());
        }
    }
    const float slide = picture.motion->progress(Milliseconds{0}, Milliseconds{280});
    if (slide < 1 && picture.motion->step()->move.is_arrow()) {
        paint_sliding_marks(canvas, layout, *picture.motion->step(), slide);
    } else {
        paint_resting_marks(canvas, layout, picture, grid, winning);
    }
    paint_ghosts(canvas, layout, picture);

    paint_flying_star(canvas, layout, picture);
}

}  // namespace noughts::gui
