#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/draw/mesh.hpp"

namespace noughts::gui {

struct Font {
    float size = 13;
    bool bold = false;

    float line_height() const { return size * 1.3F; }
};

enum class Align : std::uint8_t { left, centre, right };

// What a canvas needs of a graphics library. All in pixels.
class Surface {
public:
    virtual ~Surface() = default;

    virtual void draw(const Mesh& mesh) = 0;
    // For a large opaque area, which costs less when it is not blended.
    virtual void cover(Rect rect, Colour colour) = 0;
    virtual void draw(std::u32string_view text, Point baseline_start, Font font, Colour colour) = 0;
    virtual float width_of(std::u32string_view text, Font font) const = 0;

    // Draws a small square picture in `colour`. It is made by `make`, in white, only the first
    // time that this `kind` and `size` are asked for.
    virtual void stamp(int kind, int size, Point top_left, Colour colour,
                       const std::function<Mesh()>& make) = 0;
};

// Shapes and text in layout units, sharp at any scale.
class Canvas {
public:
    Canvas(Surface& surface, float scale) : surface_(&surface), scale_(scale) {}

    float scale() const { return scale_; }

    void block(Rect rect, Colour colour);
    void box(Rect rect, float radius, Colour colour);
    void outline(Rect rect, float radius, float width, Colour colour);
    void polygon(std::vector<Point> clockwise, Colour colour);
    void disc(Point centre, float radius, Colour colour);
    void line(Point from, Point to, float width, Colour colour);
    // Clockwise from the top, for `share` of a turn.
    void ring(Point centre, float radius, float width, Colour colour, float share = 1);

    // For a figure that a frame has many of. `draw` paints it, in white, in the square it is given.
    void stamp(int kind, Rect square, Colour colour,
               const std::function<void(Canvas&, Rect)>& draw);

    // One line, centred from top to bottom.
    void text(std::string_view text, Rect rect, Font font, Colour colour,
              Align align = Align::centre);
    float width_of(std::string_view text, Font font) const;
    std::vector<std::string> wrap(std::string_view text, Font font, float width) const;

    void flush();

private:
    Rect in_pixels(Rect rect) const;
    Font in_pixels(Font font) const { return {std::round(font.size * scale_), font.bold}; }

    Surface* surface_;
    float scale_;
    Mesh mesh_;
};

}  // namespace noughts::gui
