#include "common/rules/cell.hpp"

#include "common/base/text.hpp"

namespace noughts {

char column_letter(int col) {
    return static_cast<char>('a' + col);
}

std::string to_string(Cell cell) {
    return column_letter(cell.col()) + std::to_string(cell.row() + 1);
}

std::optional<Cell> parse_cell(std::string_view name) {
    if (name.empty()) {
        return std::nullopt;
    }
    const int col = name.front() - 'a';
    const auto number = parse_integer(name.substr(1));
    if (col < 0 || col >= Cell::max_side || !number || *number < 1 || *number > Cell::max_side) {
        return std::nullopt;
    }
    return Cell{static_cast<int>(*number) - 1, col};
}

}  // namespace noughts
