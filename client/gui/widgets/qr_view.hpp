#pragma once

#include "client/gui/device.hpp"
#include "client/gui/widgets/widget.hpp"

namespace noughts::gui {

// A link, for a phone's camera.
class QrView final : public Widget {
public:
    QrView(Rect area, QrCode code, std::string link)
        : Widget("qr-code", area, false), code_(std::move(code)), link_(std::move(link)) {}

    void paint(Canvas& canvas, const Attention& /*attention*/) const override {
        // Whole pixels to a module, or a scanner would see uneven stripes.
        const auto count = static_cast<int>(code_.size());
        const float side = std::min(rect().width, rect().height);
        const float module =
            std::floor(side * canvas.scale() / static_cast<float>(count)) / canvas.scale();
        const Rect all = Rect::around(rect().centre(), module * static_cast<float>(count),
                                      module * static_cast<float>(count));
        canvas.box(Rect::around(rect().centre(), side, side), std::min(theme::radius, 3 * module),
                   {255, 255, 255});
        for (int y = 0; y < count; ++y) {
            for (int x = 0; x < count; ++x) {
                if (code_[y][x]) {
                    canvas.block(all.row(y, count).column(x, count), Colour{});
                }
            }
        }
    }

    Role role() const override { return Role::image; }
    std::string text() const override { return link_; }

private:
    QrCode code_;
    std::string link_;
};

}  // namespace noughts::gui
