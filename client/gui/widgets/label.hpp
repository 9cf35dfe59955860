#pragma once

#include "client/gui/widgets/widget.hpp"

namespace noughts::gui {

struct TextStyle {
    Font font;
    Colour colour = theme::text;
    Align align = Align::left;
    Role role = Role::text;
};

inline TextStyle heading_style() {
    return {.font = {20, true}, .role = Role::heading};
}
inline TextStyle quiet_style(Align align = Align::left) {
    return {body_font, theme::quiet_text, align};
}
inline TextStyle detail_style(bool is_urgent) {
    return {body_font, is_urgent ? theme::notice : theme::quiet_text, Align::centre, Role::status};
}
inline TextStyle problem_style() {
    return {body_font, theme::notice, Align::left, Role::status};
}

// Text that wraps.
class Label final : public Widget {
public:
    // `spoken` is for a screen reader, where the text leans on what is round it.
    Label(std::string id, Rect rect, std::string text, TextStyle style = {},
          std::string spoken = {})
        : Widget(std::move(id), rect, true),
          text_(std::move(text)),
          spoken_(std::move(spoken)),
          style_(style) {}

    static float height_of(const Canvas& canvas, std::string_view text, Font font, float width) {
        return static_cast<float>(canvas.wrap(text, font, width).size()) * font.line_height();
    }

    void paint(Canvas& canvas, const Attention& attention) const override;
    bool takes_focus() const override { return false; }
    Role role() const override { return style_.role; }
    std::string text() const override { return spoken_.empty() ? text_ : spoken_; }
    bool is_clipped(const Canvas& canvas) const override {
        return height_of(canvas, text_, style_.font, rect().width) > rect().height + 1;
    }

private:
    std::string text_;
    std::string spoken_;
    TextStyle style_;
};

}  // namespace noughts::gui
