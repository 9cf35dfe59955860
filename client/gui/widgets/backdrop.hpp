#pragma once

#include "client/gui/widgets/widget.hpp"

namespace noughts::gui {

// Something to look at and nothing more: a panel, or a figure.
class Backdrop final : public Widget {
public:
    explicit Backdrop(std::function<void(Canvas&)> draw)
        : Widget({}, {}, false), draw_(std::move(draw)) {}
    Backdrop(Rect rect, Colour colour)
        : Backdrop([=](Canvas& canvas) { canvas.box(rect, theme::radius, colour); }) {}

    void paint(Canvas& canvas, const Attention& /*attention*/) const override { draw_(canvas); }

private:
    std::function<void(Canvas&)> draw_;
};

}  // namespace noughts::gui
