#include "common/rules/shape.hpp"

#include "common/rules/move.hpp"

namespace noughts {
namespace {

void add_wherever_it_fits(Shape::Kind kind, const std::vector<Offset>& offsets, BoardSize size,
                          std::vector<Shape>& shapes) {
    for (const Cell origin : CellSet::all_of(size)) {
        Shape shape{kind, {}};
        for (const auto [rows, cols] : offsets) {
            if (size.contains(origin.row() + rows, origin.col() + cols)) {
                shape.cells.emplace_back(origin.row() + rows, origin.col() + cols);
            }
        }
        if (shape.cells.size() == offsets.size()) {
            shapes.push_back(std::move(shape));
        }
    }
}

}  // namespace

std::vector<Shape> winning_shapes(Mnk board, bool squares_and_diamonds) {
    std::vector<Shape> shapes;
    for (const Offset step : {Offset{0, 1}, Offset{1, 0}, Offset{1, 1}, Offset{1, -1}}) {
        std::vector<Offset> line(board.k);
        for (int i = 0; i < board.k; ++i) {
            line[i] = {step.rows * i, step.cols * i};
        }
        add_wherever_it_fits(Shape::Kind::line, line, board.size, shapes);
    }
    if (squares_and_diamonds) {
        add_wherever_it_fits(Shape::Kind::square, {{0, 0}, {0, 1}, {1, 1}, {1, 0}}, board.size,
                             shapes);
        add_wherever_it_fits(Shape::Kind::diamond, {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}, board.size,
                             shapes);
    }
    return shapes;
}

}  // namespace noughts
