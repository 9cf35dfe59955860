#pragma once

#include "client/gui/board/board_picture.hpp"

// What the two families of board paint alike.
namespace noughts::gui {

void paint_rules(Canvas& canvas, Rect rect, BoardSize size, Colour colour);
void paint_last_move(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture);

// Drawn in, if it has just been placed.
void paint_placed_mark(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                       Cell cell, Colour colour);

// The marks that are not on the board yet: aimed, pending and suggested.
void paint_ghosts(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture);

// Marks one of the engine's best moves.
void paint_rank(Canvas& canvas, Point centre, int rank);
void paint_digit_hint(Canvas& canvas, Rect cell, int digit);
// How far the winning marks have come to stand out from the others.
float victory_of(const Motion& motion);

}  // namespace noughts::gui
