#include "common/engine/search/proofs.hpp"

namespace noughts::engine {
namespace {

constexpr auto turned_sets = [] {
    std::array<std::array<std::uint16_t, Square::symmetries>, SquareSet::all_bits + 1> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        for (int symmetry = 0; symmetry < Square::symmetries; ++symmetry) {
            for (const Square square : SquareSet{bits}) {
                table[bits][symmetry] |=
                    static_cast<std::uint16_t>(1U << square.turned(symmetry).index());
            }
        }
    }
    return table;
}();

const auto& turnings_of(CellSet three_by_three) {
    const std::uint64_t rows = three_by_three.words()[0];
    return turned_sets[(rows | rows >> (Cell::stride - 3) | rows >> (2 * Cell::stride - 6)) &
                       SquareSet::all_bits];
}

// The same for all turnings and mirror images of a 3x3 position, and for either colour.
std::uint64_t shape_of(const GridPosition& position, Side side) {
    const auto& own = turnings_of(position.marks(side));
    const auto& other = turnings_of(position.marks(opponent(side)));
    const auto& stars = turnings_of(position.stars());
    int least = 1 << 27;
    for (int symmetry = 0; symmetry < Square::symmetries; ++symmetry) {
        least = std::min(least, own[symmetry] << 18 | other[symmetry] << 9 | stars[symmetry]);
    }
    return 2 * least + (position.turn() == side ? 1 : 0);
}

}  // namespace

WinQuestion WinQuestion::of(const GridPosition& position, Side side) {
    const int own = position.arrows(side);
    const int other = position.arrows(opponent(side));
    if (position.size() != BoardSize{3, 3} || std::max(own, other) >= Proofs::arrow_counts) {
        return {hash_of({position.hash(), static_cast<unsigned>(side)})};
    }
    return {hash_of({shape_of(position, side)}), own, other};
}

}  // namespace noughts::engine
