#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "common/rules/position.hpp"

namespace noughts::test {

// Minimax over 3x3 with up to 3 arrows and any stars. It has rules of its own and shares no code
// with the engine, so that it can judge it.
class BruteForce {
public:
    explicit BruteForce(bool arrows_end_turn) : arrows_end_turn_(arrows_end_turn) {
        for (int bits = 0; bits < 512; ++bits) {
            for (int symmetry = 0; symmetry < 8; ++symmetry) {
                for (int i = 0; i < 9; ++i) {
                    const int row = (symmetry & 1) != 0 ? 2 - i / 3 : i / 3;
                    const int col = (symmetry & 2) != 0 ? 2 - i % 3 : i % 3;
                    turned_[symmetry][bits] |=
                        (bits >> i & 1) << ((symmetry & 4) != 0 ? col * 3 + row : row * 3 + col);
                }
            }
        }
    }

    // For `side`: 1, 0 or -1.
    int value(const GridPosition& position, Side side) {
        if (const auto outcome = position.outcome()) {
            return (outcome == win_for(side) ? 1 : 0) -
                   (outcome == win_for(opponent(side)) ? 1 : 0);
        }
        const Side me = position.turn();
        const int mine =
            value({bits_of(position.marks(me)), bits_of(position.marks(opponent(me))),
                   bits_of(position.stars()), position.arrows(me), position.arrows(opponent(me))});
        return me == side ? mine : -mine;
    }

    bool is_worsened_by(const Position& position, Move move) {
        return value(*position.after(move)->grid(), *position.turn()) <
               value(*position.grid(), *position.turn());
    }

private:
    static constexpr int arrow_counts = 13;

    struct State {
        int mine, theirs, stars, my_arrows, their_arrows;

        State passed() const { return {theirs, mine, stars, their_arrows, my_arrows}; }
    };
    // 0 for unknown, or else the value plus 2.
    using Values = std::array<std::int8_t, std::size_t{512} * arrow_counts * arrow_counts>;

    static int bits_of(const CellSet& cells) {
        int bits = 0;
        for (const Cell cell : cells) {
            bits |= 1 << (cell.row() * 3 + cell.col());
        }
        return bits;
    }

    static bool has_line(int bits) {
        return std::ranges::any_of(std::array{07, 070, 0700, 0111, 0222, 0444, 0421, 0124},
                                   [bits](int line) { return (bits & line) == line; });
    }

    static int shifted(int bits, int way) {
        return std::array{bits >> 3, (bits << 3) & 0777, (bits & 0666) >> 1,
                          (bits & 0333) << 1}[way];
    }

    std::int8_t& memo(const State& state) {
        int least = 1 << 27;
        for (const auto& turn : turned_) {
            least = std::min(least,
                             turn[state.mine] << 18 | turn[state.theirs] << 9 | turn[state.stars]);
        }
        auto& values = by_marks_[least >> 9];
        if (!values) {
            values = std::make_unique<Values>();
        }
        return (*values)[((least & 511) * arrow_counts + state.my_arrows) * arrow_counts +
                         state.their_arrows];
    }

    int value(const State& state) {
        std::int8_t& known = memo(state);
        if (known == 0) {
            known = static_cast<std::int8_t>(search(state) + 2);
        }
        return known - 2;
    }

    int search(const State& state) {
        const int taken = state.mine | state.theirs;
        int best = -1;
        for (int bit = 1; bit < 512; bit *= 2) {
            best = (taken & bit) == 0 && has_line(state.mine | bit) ? 1 : best;
        }
        for (int bit = 1; bit < 512 && best < 1; bit *= 2) {
            if ((taken & bit) == 0) {
                const State next{state.mine | bit, state.theirs, state.stars & ~bit,
                                 state.my_arrows + ((state.stars & bit) != 0 ? 1 : 0),
                                 state.their_arrows};
                best = std::max(best, (taken | bit) == 0777 ? 0 : -value(next.passed()));
            }
        }
        for (int way = 0; way < 4 && best < 1 && state.my_arrows > 0; ++way) {
            const State next{shifted(state.mine, way), shifted(state.theirs, way), state.stars,
                             state.my_arrows - 1, state.their_arrows};
            best = std::max(best, arrows_end_turn_ ? -value(next.passed()) : value(next));
        }
        return best;
    }

    bool arrows_end_turn_;
    std::array<std::array<int, 512>, 8> turned_{};
    std::vector<std::unique_ptr<Values>> by_marks_{std::size_t{1} << 18U};
};

}  // namespace noughts::test
