#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/gui/draw/geometry.hpp"

namespace noughts::gui {

enum class Key : std::uint8_t {
    left,
    right,
    up,
    down,
    home,
    end,
    enter,
    escape,
    tab,
    backspace,
    erase,
    help
};

namespace input {

// Positions are in pixels when they leave the window, and in layout units from then on.
struct PointerMoved {
    Point at;
};
struct Clicked {
    Point at;
    bool secondary;
    // On the glass, where that is not `at`: a page scrolls, and aims at the centre of an element.
    std::optional<Point> finger;
    bool is_touch = false;
};
struct Scrolled {
    Point at;
    int steps;
};
struct Pressed {
    Key key;
    bool shift;
    // Whether it comes from a key that is being held down.
    bool is_repeat = false;
};
struct Typed {
    char32_t character;
    bool on_number_pad = false;
    // On some layouts the key of a digit types something else, unless Shift is down.
    std::optional<int> digit_on_key;
    bool is_repeat = false;
};
// Ctrl, or Cmd, with a lower-case letter.
struct Shortcut {
    char letter;
    bool shift;
    bool is_repeat = false;
};
// A page's own elements take the focus and edit text, and then say so.
struct Focused {
    Point at;
};
struct Edited {
    std::string text;
};
struct Disturbed {};  // resized or uncovered
struct CloseRequested {};

}  // namespace input

using Input = std::variant<input::PointerMoved, input::Clicked, input::Scrolled, input::Pressed,
                           input::Typed, input::Shortcut, input::Focused, input::Edited,
                           input::Disturbed, input::CloseRequested>;

}  // namespace noughts::gui
