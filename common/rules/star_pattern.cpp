#include "common/rules/star_pattern.hpp"

namespace noughts {
namespace {

bool is_starred(StarPattern pattern, Cell cell, BoardSize size, Random& random) {
    switch (pattern) {
        case StarPattern::off: return false;
        case StarPattern::corners:
            return cell.row() % (size.rows - 1) == 0 && cell.col() % (size.cols - 1) == 0;
        case StarPattern::random: return random.percent(25);
    }
    return false;
}

}  // namespace

CellSet lay_stars(StarPattern pattern, BoardSize size, Random& random) {
    CellSet stars;
    for (const Cell cell : CellSet::all_of(size)) {
        if (is_starred(pattern, cell, size, random)) {
            stars.add(cell);
        }
    }
    return stars;
}

}  // namespace noughts
