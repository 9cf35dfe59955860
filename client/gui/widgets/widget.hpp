#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/draw/canvas.hpp"
#include "client/gui/input.hpp"

namespace noughts::gui {

using Callback = std::function<void()>;

// How the player is attending to a widget.
struct Attention {
    std::optional<Point> pointer;  // if it is over the widget
    bool focused = false;
    bool by_keyboard = false;
};

// A piece of a widget that can be pointed at, such as a cell or one of several choices.
struct Part {
    std::string name;
    Rect rect;
    // What a screen reader says for it.
    std::string label;
    // The chosen option, or the cell under the keyboard's cursor.
    bool is_current = false;
};

// What a widget is to a screen reader.
enum class Role : std::uint8_t {
    text,
    heading,
    status,
    button,
    choice,
    stepper,
    field,
    board,
    image
};

// Widgets keep no state: the scene is built afresh from the game after every change.
class Widget {
public:
    Widget(std::string id, Rect rect, bool enabled)
        : id_(std::move(id)), rect_(rect), enabled_(enabled) {}
    virtual ~Widget() = default;

    // The same from one scene to the next, so that the focus stays put. Empty for decoration.
    const std::string& id() const { return id_; }
    Rect rect() const { return rect_; }
    bool is_enabled() const { return enabled_; }

    virtual void paint(Canvas& canvas, const Attention& attention) const = 0;

    // False if the input means nothing to this widget.
    virtual bool handle(const Input& /*input*/) { return false; }
    virtual bool takes_focus() const { return enabled_; }
    // Whether a click moves the focus here. If not, the keyboard goes back to the board.
    virtual bool keeps_focus_after_click() const { return false; }

    // For describing the window to other programs.
    virtual Role role() const { return Role::text; }
    // Where the text alone does not say what it is.
    virtual std::string name() const { return name_; }
    void set_name(std::string name) { name_ = std::move(name); }
    virtual std::string text() const { return {}; }
    virtual std::vector<Part> parts() const { return {}; }
    virtual bool is_prominent() const { return false; }
    // Whether the wheel and a swipe move what is in it.
    virtual bool scrolls() const { return false; }
    virtual bool is_clipped(const Canvas& /*canvas*/) const { return false; }

private:
    std::string id_;
    std::string name_;
    Rect rect_;
    bool enabled_;
};

inline bool is_key(const Input& input, Key key) {
    const auto* pressed = std::get_if<input::Pressed>(&input);
    return pressed != nullptr && pressed->key == key;
}

inline bool is_character(const Input& input, char32_t character) {
    const auto* typed = std::get_if<input::Typed>(&input);
    return typed != nullptr && typed->character == character;
}

inline bool is_shortcut(const Input& input, char letter) {
    const auto* shortcut = std::get_if<input::Shortcut>(&input);
    return shortcut != nullptr && shortcut->letter == letter;
}

inline std::optional<Point> click_of(const Input& input) {
    const auto* click = std::get_if<input::Clicked>(&input);
    return click != nullptr && !click->secondary ? std::optional{click->at} : std::nullopt;
}

// Enter or Space.
inline bool is_activation(const Input& input) {
    return is_key(input, Key::enter) || is_character(input, U' ');
}

// On any keyboard layout.
inline std::optional<int> digit_of(const Input& input) {
    const auto* typed = std::get_if<input::Typed>(&input);
    if (typed == nullptr) {
        return std::nullopt;
    }
    const bool is_digit = typed->character >= U'0' && typed->character <= U'9';
    return is_digit ? std::optional{static_cast<int>(typed->character - U'0')}
                    : typed->digit_on_key;
}

}  // namespace noughts::gui

template <>
inline constexpr auto noughts::names_of<noughts::gui::Role> =
    names("text", "heading", "status", "button", "choice", "stepper", "field", "board", "image");
