#pragma once

#include <algorithm>
#include <cmath>

namespace noughts::gui {

// Lengths are in layout units, which the canvas scales to pixels.
struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    float length() const { return std::hypot(x, y); }
    Point towards(Point other, float share) const { return *this + (other - *this) * share; }
    static Point polar(float radius, float angle) {
        return {radius * std::cos(angle), radius * std::sin(angle)};
    }
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(float margin) const { return inset(margin, margin); }

    // One of `count` equal parts, side by side or one above another.
    Rect column(int index, int count, float gap = 0) const {
        const float step = (width + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, step - gap, height};
    }
    Rect row(int index, int count, float gap = 0) const {
        const float step = (height + gap) / static_cast<float>(count);
        return {x, y + step * static_cast<float>(index), width, step - gap};
    }

    // Each removes a strip, and a gap after it, from this rectangle, and returns the strip.
    Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    Rect cut_bottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    Rect cut_right(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

}  // namespace noughts::gui
