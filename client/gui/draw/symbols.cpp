#include "client/gui/draw/symbols.hpp"

#include <optional>

#include "client/gui/draw/figures.hpp"

namespace noughts::gui {
namespace {

constexpr float symbol_side = 24;
constexpr int first_stamp = 10;

// On a grid of 20 by 20.
struct Drawing {
    std::vector<std::vector<Point>> strokes;
    std::optional<Point> ring;
};

Drawing drawing_of(Symbol symbol) {
    switch (symbol) {
        case Symbol::back: return {{{{13, 4}, {7, 10}, {13, 16}}}};
        case Symbol::forward: return {{{{7, 4}, {13, 10}, {7, 16}}}};
        case Symbol::menu: return {{{{3, 5}, {17, 5}}, {{3, 10}, {17, 10}}, {{3, 15}, {17, 15}}}};
        case Symbol::close: return {{{{5, 5}, {15, 15}}, {{15, 5}, {5, 15}}}};
        case Symbol::more:
            return {{{{4, 10}, {4, 10}}, {{10, 10}, {10, 10}}, {{16, 10}, {16, 10}}}};
        case Symbol::moves:
            return {{{{3, 5}, {3, 5}},
                     {{7, 5}, {17, 5}},
                     {{3, 10}, {3, 10}},
                     {{7, 10}, {17, 10}},
                     {{3, 15}, {3, 15}},
                     {{7, 15}, {17, 15}}}};
        case Symbol::undo:
            return {{{{7, 3}, {3, 7}, {7, 11}},
                     {{3, 7}, {12, 7}, {15, 8}, {16, 10}, {16, 13}, {15, 15}, {12, 16}, {8, 16}}}};
        case Symbol::redo:
            return {{{{13, 3}, {17, 7}, {13, 11}},
                     {{17, 7}, {8, 7}, {5, 8}, {4, 10}, {4, 13}, {5, 15}, {8, 16}, {12, 16}}}};
        case Symbol::hint: return {{{{8, 15}, {12, 15}}, {{9, 18}, {11, 18}}}, Point{10, 7}};
        case Symbol::hurry: return {{{{4, 5}, {9, 10}, {4, 15}}, {{11, 5}, {16, 10}, {11, 15}}}};
        case Symbol::pause: return {{{{7, 4}, {7, 16}}, {{13, 4}, {13, 16}}}};
        case Symbol::play: return {{{{6, 4}, {16, 10}, {6, 16}, {6, 4}}}};
        case Symbol::chat:
            return {{{{3, 4}, {17, 4}, {17, 14}, {10, 14}, {6, 17}, {6, 14}, {3, 14}, {3, 4}}}};
        case Symbol::draw: return {{{{4, 8}, {16, 8}}, {{4, 12}, {16, 12}}}};
        case Symbol::resign: return {{{{5, 18}, {5, 3}, {16, 3}, {13, 7}, {16, 11}, {5, 11}}}};
        case Symbol::share:
            return {{{{10, 13}, {10, 2}},
                     {{7, 5}, {10, 2}, {13, 5}},
                     {{4, 9}, {4, 17}, {16, 17}, {16, 9}}}};
        case Symbol::copy:
            return {{{{7, 7}, {17, 7}, {17, 17}, {7, 17}, {7, 7}}, {{3, 13}, {3, 3}, {13, 3}}}};
        case Symbol::set_up:
            return {
                {{{7, 3}, {7, 17}}, {{13, 3}, {13, 17}}, {{3, 7}, {17, 7}}, {{3, 13}, {17, 13}}}};
    }
    return {};
}

void paint_symbol(Canvas& canvas, Symbol symbol, Rect square, Colour colour) {
    const float unit = square.width / symbol_side;
    const float pen = 1.8F * unit;
    const auto placed = [unit](Point point) { return (point + Point{2, 2}) * unit; };
    Drawing drawing = drawing_of(symbol);
    for (std::vector<Point>& stroke : drawing.strokes) {
        const bool is_dot = stroke.size() == 2 && (stroke[0] - stroke[1]).length() == 0;
        std::ranges::transform(stroke, stroke.begin(), placed);
        trace(canvas, stroke, is_dot ? 1.6F * pen : pen, colour, 1);
    }
    if (drawing.ring) {
        canvas.ring(placed(*drawing.ring), 5 * unit, pen, colour);
    }
}

}  // namespace

void draw_symbol(Canvas& canvas, Symbol symbol, Point centre, Colour colour) {
    canvas.stamp(
        first_stamp + static_cast<int>(symbol), Rect::around(centre, symbol_side, symbol_side),
        colour,
        [symbol](Canvas& sheet, Rect all, Colour ink) { paint_symbol(sheet, symbol, all, ink); });
}

}  // namespace noughts::gui
