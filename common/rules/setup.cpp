#include "common/rules/setup.hpp"

#include <algorithm>

#include "common/rules/nested_cell.hpp"

namespace noughts {

Range Mnk::possible_k() const {
    return {k_range.min, k_range.clamp(std::max(size.rows, size.cols))};
}

Mnk Mnk::clamped() const {
    Mnk result{{side_range.clamp(size.rows), side_range.clamp(size.cols)}};
    result.k = result.possible_k().clamp(k);
    return result;
}

Mnk board_of(GameKind game, Mnk custom) {
    switch (game) {
        case GameKind::three_by_three: return {{3, 3}, 3};
        case GameKind::four_by_four: return {{4, 4}, 4};
        case GameKind::mnk: return custom.clamped();
        case GameKind::ultimate:
        case GameKind::times_two: break;
    }
    return {nested_field, 3};
}

Setup Setup::plain(GameKind game, Mnk custom) {
    return {.game = game, .board = board_of(game, custom)};
}

}  // namespace noughts
