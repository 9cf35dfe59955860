#pragma once

#include "client/gui/draw/canvas.hpp"
#include "common/rules/move.hpp"

// The game's figures, each drawn to suit the square that it is given.
namespace noughts::gui {

// `progress` below 1 shows the mark partly drawn.
void draw_mark(Canvas& canvas, Side side, Rect square, Colour colour, float progress = 1);
void draw_star(Canvas& canvas, Rect square, Colour colour);
void draw_arrow(Canvas& canvas, Direction direction, Rect square, Colour colour);

void draw_icon(Canvas& canvas, Rect square);
// The two marks and `name`, from the left of `row`.
void draw_logo(Canvas& canvas, Rect row, std::string_view name);
void draw_pointer(Canvas& canvas, Point from, Point to, float width, Colour colour);

// The first `progress` of a path.
void trace(Canvas& canvas, const std::vector<Point>& path, float width, Colour colour,
           float progress);

}  // namespace noughts::gui
