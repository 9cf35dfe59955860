#pragma once

#include <array>

#include "common/rules/cell.hpp"
#include "common/rules/square.hpp"

namespace noughts {

inline constexpr BoardSize nested_field{9, 9};

// A cell of the 9x9 field, as a square of a small board.
struct NestedCell {
    Square board;
    Square square;
};

namespace detail {

// Tables, because these conversions are on the path of every move that a search plays.
struct NestedCellTables {
    std::array<NestedCell, Cell::index_count> nested{};
    std::array<std::array<Cell, Square::count>, Square::count> flat{};
};

inline constexpr auto nested_cell_tables = [] {
    NestedCellTables tables;
    for (int row = 0; row < nested_field.rows; ++row) {
        for (int col = 0; col < nested_field.cols; ++col) {
            const NestedCell nested{{row / 3, col / 3}, {row % 3, col % 3}};
            tables.nested[Cell{row, col}.index()] = nested;
            tables.flat[nested.board.index()][nested.square.index()] = {row, col};
        }
    }
    return tables;
}();

}  // namespace detail

constexpr NestedCell nested(Cell cell) {
    return detail::nested_cell_tables.nested[cell.index()];
}

constexpr Cell cell_in(Square board, Square square) {
    return detail::nested_cell_tables.flat[board.index()][square.index()];
}

}  // namespace noughts
