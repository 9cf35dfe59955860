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
          side_(side),
          is_low_(clock.is_low[side]) {}

    void paint(Canvas& canvas, const Attention& /*attention*/) const override {
        const Colour usual = is_enabled() ? theme::tint(side_) : theme::panel;
        canvas.box(rect(), theme::radius, is_low_ ? theme::star : usual);
        const Font font{std::min(rect().height * 0.66F, rect().width / 4.2F), true};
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
    Side side_;
    bool is_low_;
};

}  // namespace noughts::gui
