#pragma once

#include "client/gui/draw/canvas.hpp"

namespace noughts::gui {

// A burst from the middle of the board, as `progress` goes from 0 to 1. A grand one has stars in
// it.
void paint_confetti(Canvas& canvas, Rect board, float progress, bool is_grand);

}  // namespace noughts::gui
