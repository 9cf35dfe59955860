#pragma once

#include "client/gui/widgets/widget.hpp"

namespace noughts::gui {

// Takes the wheel, a swipe and the arrow keys, for what is drawn over it.
class ScrollArea final : public Widget {
public:
    // `scroll` is given steps towards the top. `share` of the content is in view, and `below` of it
    // under that.
    struct Spec {
        std::function<void(int steps)> scroll;
        float share;
        float below;
    };

    ScrollArea(std::string id, Rect rect, Spec spec)
        : Widget(std::move(id), rect, spec.share < 1), spec_(std::move(spec)) {}

    void paint(Canvas& canvas, const Attention& /*attention*/) const override {
        if (is_enabled()) {
            const float length = rect().height * spec_.share;
            canvas.box({rect().right() + 2, rect().bottom() - rect().height * spec_.below - length,
                        3, length},
                       1.5F, theme::quiet_text);
        }
    }

    bool handle(const Input& input) override {
        const auto* wheel = std::get_if<input::Scrolled>(&input);
        const int steps = wheel != nullptr ? wheel->steps
                                           : static_cast<int>(is_key(input, Key::up)) -
                                                 static_cast<int>(is_key(input, Key::down));
        spec_.scroll(steps);
        return steps != 0;
    }

    Role role() const override { return Role::image; }
    bool keeps_focus_after_click() const override { return true; }
    bool scrolls() const override { return is_enabled(); }

private:
    Spec spec_;
};

}  // namespace noughts::gui
