#include "common/rules/game.hpp"

#include <algorithm>

namespace noughts {

tl::expected<void, Illegal> Game::play(Move move) {
    const auto next = position_.after(move);
    if (!next) {
        return tl::unexpected(next.error());
    }
    turns_ended_ += !move.is_ending() && next->turn() != position_.turn() ? 1 : 0;
    position_ = *next;
    moves_.push_back(move);
    return {};
}

Game Game::up_to(int count) const {
    Game earlier{setup_};
    for (int i = 0; i < std::min(count, length()); ++i) {
        std::ignore = earlier.play(moves_[i]);
    }
    return earlier;
}

std::optional<int> Game::before_last_move_of(Side side) const {
    std::optional<int> found;
    Position position{setup_};
    for (int i = 0; i < length(); ++i) {
        const Move move = moves_[i];
        if (move == Move::resign(side) ||
            (!move.is_roll() && !move.is_ending() && position.turn() == side)) {
            found = i;
        }
        position = *position.after(move);
    }
    return found;
}

std::optional<Move> Game::last_board_move() const {
    const auto found = std::ranges::find_if(moves_.rbegin(), moves_.rend(), [](Move move) {
        return move.is_placement() || move.is_arrow();
    });
    return found == moves_.rend() ? std::nullopt : std::optional{*found};
}

}  // namespace noughts
