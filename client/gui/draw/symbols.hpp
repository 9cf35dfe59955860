#pragma once

#include <cstdint>

#include "client/gui/draw/canvas.hpp"

namespace noughts::gui {

// The small line drawings on buttons.
enum class Symbol : std::uint8_t {
    back,
    forward,
    menu,
    close,
    more,
    moves,
    undo,
    redo,
    hint,
    hurry,
    pause,
    play,
    chat,
    draw,
    resign,
    share,
    copy,
    set_up
};

void draw_symbol(Canvas& canvas, Symbol symbol, Point centre, Colour colour);

}  // namespace noughts::gui
