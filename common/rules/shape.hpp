#pragma once

#include <cstdint>
#include <vector>

#include "common/rules/setup.hpp"

namespace noughts {

// Cells that win when one player holds them all, in the order that a pen would trace them.
struct Shape {
    enum class Kind : std::uint8_t { line, square, diamond };

    Kind kind;
    std::vector<Cell> cells;
};

std::vector<Shape> winning_shapes(Mnk board, bool squares_and_diamonds);

}  // namespace noughts
