#pragma once

#include <cstdint>

#include "common/rules/start.hpp"

namespace noughts::app {

// The last is a star in a grid game, and the board to play in in a nested one.
enum class Brush : std::uint8_t { x, o, nothing, special };

// A position that is being set up by hand. It may be one that no game can begin from.
struct PositionEditor {
    Setup setup;
    Brush brush = Brush::x;
    Setup original;

    static PositionEditor from(const Game& game) {
        return {.setup = setup_at_end_of(game), .original = setup_at_end_of(game)};
    }

    // Whether it has marks that the player would have to put down again.
    bool has_changes() const {
        return setup != original && setup.start->marks != PerSide<CellSet>{};
    }

    // Putting down what is there already takes it away.
    void touch(Cell cell) {
        StartPosition& start = *setup.start;
        if (brush == Brush::special && is_nested(setup.game)) {
            start.next =
                start.next == nested(cell).board ? std::nullopt : std::optional{nested(cell).board};
        } else if (brush == Brush::special) {
            setup.stars.contains(cell) ? setup.stars.remove(cell) : setup.stars.add(cell);
        } else {
            for (const Side side : both_sides) {
                const bool adds = brush == (side == Side::x ? Brush::x : Brush::o) &&
                                  !start.marks[side].contains(cell);
                adds ? start.marks[side].add(cell) : start.marks[side].remove(cell);
            }
        }
    }

    void clear() { setup.start = StartPosition{.arrows = setup.start->arrows}; }

    bool operator==(const PositionEditor&) const = default;
};

}  // namespace noughts::app

template <>
inline constexpr auto noughts::names_of<noughts::app::Brush> =
    names("x", "o", "nothing", "special");
