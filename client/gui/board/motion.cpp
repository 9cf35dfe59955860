#include "client/gui/board/motion.hpp"

#include <algorithm>

namespace noughts::gui {
namespace {

constexpr Milliseconds longest_motion{750};

std::optional<Motion::Step> single_step(const Game& from, const Game& to) {
    const int added = to.length() - from.length();
    const bool is_one_move = added == 1 || (added == 2 && to.moves().back().is_roll());
    if (!is_one_move || to.up_to(from.length()) != from) {
        return std::nullopt;
    }
    return Motion::Step{from.position(), to.moves()[from.length()]};
}

}  // namespace

bool Motion::follow(const Game& game, Instant now, bool animates) {
    std::optional<Step> step;
    if (game != game_) {
        step = single_step(game_, game);
        game_ = game;
        // A guest hears of a roll just after its move, which is still being shown.
        if (step && step->move.is_roll()) {
            step.reset();
        } else {
            step_ = step;
            began_ = step && animates ? now : now - longest_motion;
            elapsed_ = now - began_;
        }
    }
    moving_ = step_ && elapsed_ < longest_motion;
    elapsed_ = now - began_;
    return step.has_value();
}

float Motion::progress(Milliseconds delay, Milliseconds length) const {
    const float left =
        step_ ? 1 - std::clamp(std::chrono::duration<float>(elapsed_ - delay) / length, 0.0F, 1.0F)
              : 0;
    return 1 - left * left;
}

Sound sound_of(const Motion::Step& step, const Position& after, std::optional<Side> own_side) {
    if (after.turn() == own_side && step.before.turn() != own_side) {
        return Sound::your_turn;
    }
    if (step.move.is_arrow()) {
        return Sound::slide;
    }
    return after.grid() != nullptr && after.grid()->stars() != step.before.grid()->stars()
               ? Sound::star
               : Sound::mark;
}

}  // namespace noughts::gui
