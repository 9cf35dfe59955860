#pragma once

#include "client/gui/device.hpp"

namespace noughts::gui {

// How layout units lie on a device. A page scrolls by itself, and a window is scrolled here.
class Viewport {
public:
    Viewport(const Device& device, int scale_percent);

    // Pixels to a unit.
    float scale() const { return scale_; }
    // Whether it is for fingers, with room for little but the game.
    bool is_small() const { return is_small_; }
    // In units.
    Point size() const { return size_; }

private:
    float scale_;
    Point size_;
    bool is_small_;
};

inline Viewport::Viewport(const Device& device, int scale_percent) {
    constexpr Point natural{1000, 680};
    constexpr Point smallest_large{600, 460};
    constexpr Point smallest{240, 160};
    const Point pixels = device.size();
    const float longer = std::max(pixels.x, pixels.y);
    const float shorter = std::min(pixels.x, pixels.y);
    // A television is seen from further away, so everything grows with the screen.
    const float usual =
        std::max(device.density(), std::min(longer / natural.x, shorter / natural.y));
    scale_ = std::max(0.25F, std::min({usual * static_cast<float>(scale_percent) / 100,
                                       pixels.x / smallest.x, pixels.y / smallest.y}));
    size_ = pixels * (1 / scale_);
    is_small_ = size_.x < smallest_large.x || size_.y < smallest_large.y;
}

}  // namespace noughts::gui
