#pragma once

#include <optional>

#include "client/gui/sounds.hpp"
#include "common/base/time.hpp"
#include "common/rules/game.hpp"

namespace noughts::gui {

// Follows a game, and animates its latest move. The game never waits for it.
class Motion {
public:
    // The move that is being shown, and the position that it was made in.
    struct Step {
        Position before;
        Move move;
    };

    explicit Motion(Game game) : game_(std::move(game)) {}

    // True if `game` has gone on by one move since the last call.
    bool follow(const Game& game, Instant now, bool animates);

    // True until the frame after the last that moves.
    bool is_moving() const { return moving_; }
    const std::optional<Step>& step() const { return step_; }

    // From 0 to 1, eased, for a part that begins `delay` after the move and takes `length`.
    float progress(Milliseconds delay, Milliseconds length) const;

private:
    Game game_;
    std::optional<Step> step_;
    Instant began_;
    Duration elapsed_{};
    bool moving_ = false;
};

// What to play for a move that has led to `after`, and not ended the game.
Sound sound_of(const Motion::Step& step, const Position& after, std::optional<Side> own_side);

}  // namespace noughts::gui
