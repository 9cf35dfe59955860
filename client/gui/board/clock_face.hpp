#pragma once

#include <algorithm>
#include <string>

#include "client/app/tables/clock_view.hpp"
#include "client/gui/widgets/widget.hpp"
#include "client/text/match.hpp"

namespace noughts::gui {

// One player's time. When that is low, the face is filled, so that it reads without colour.
class ClockFace final : public Widget {
public:
    ClockFace(Rect rect, const app::ClockView& clock, Side side)
        : Widget("clock-" + std::string{name_of(side)}, rect, clock.running == side),
          digits_(text::time_on(clock, side)),
          is_low_(clock.is_low[side]) {}

    static Font font_for(float height) { return {std::round(height * 0.72F), true}; }
    static float width_for(const Canvas& canvas, const app::ClockView& clock, Side side,
                           float height) {
        std::string digits = text::time_on(clock, side);
        std::ranges::replace_if(digits, [](char c) { return c != ':' && c != '.'; }, '0');
        return canvas.width_of(digits, font_for(height)) + 8;
    }

    void paint(Canvas& canvas, const Attention& /*attention*/) const override {
        if (is_low_) {
            canvas.box(rect(), 7, theme::notice);
        }
        const Font font = font_for(rect().height);
        const Colour ink = is_enabled() ? theme::text : theme::quiet_text;
        // Each digit has a place of one width, so that the others stay still as it changes.
        const auto width_of = [&](char c) {
            return canvas.width_of(c == ':' || c == '.' ? ":" : "0", font);
        };
        float width = 0;
        for (const char c : digits_) {
            width += width_of(c);
        }
        Rect line = Rect::around(rect().centre(), width, rect().height);
        for (const char c : digits_) {
            canvas.text({&c, 1}, line.cut_left(width_of(c)), font,
                        is_low_ ? theme::background : ink);
        }
    }
    bool takes_focus() const override { return false; }
    std::string text() const override { return digits_; }

private:
    std::string digits_;
    bool is_low_;
};

}  // namespace noughts::gui
