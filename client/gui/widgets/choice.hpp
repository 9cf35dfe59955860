#pragma once

#include "client/gui/widgets/widget.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {

// One of a few options, all in view.
class Choice final : public Widget {
public:
    struct Spec {
        std::vector<std::string> options;
        int chosen;
        std::function<void(int)> choose;
        // Paints an option's picture above its name, if they have pictures.
        std::function<void(Canvas&, Rect, int)> picture;
        int rows = 1;

        // Takes more rows while the names would touch.
        void wrap_to(const Canvas& canvas, float width);
    };

    Choice(std::string id, Rect rect, Spec spec, bool enabled = true)
        : Widget(std::move(id), rect, enabled), spec_(std::move(spec)) {}

    void paint(Canvas& canvas, const Attention& attention) const override;
    bool handle(const Input& input) override;
    bool keeps_focus_after_click() const override { return true; }
    Role role() const override { return Role::choice; }
    std::string text() const override { return spec_.options[spec_.chosen]; }
    std::vector<Part> parts() const override;
    bool is_clipped(const Canvas& canvas) const override;

private:
    int count() const { return static_cast<int>(spec_.options.size()); }
    void paint_pictures(Canvas& canvas, const Attention& attention) const;
    Rect place_of(int option) const;

    Spec spec_;
};

// The values of an enum, each called `label(value)`.
template <Named Enum, class Name>
Choice::Spec choice_of(Enum& value, Name label) {
    Choice::Spec spec{
        {}, static_cast<int>(value), [&value](int chosen) { value = static_cast<Enum>(chosen); }};
    for (const Enum option : values_of<Enum>()) {
        spec.options.emplace_back(label(option));
    }
    return spec;
}

inline Choice::Spec on_or_off(bool is_on, const std::function<void(bool)>& set) {
    return {{words::window.on(), words::window.off()}, is_on ? 0 : 1, [set](int chosen) {
                set(chosen == 0);
            }};
}

}  // namespace noughts::gui
