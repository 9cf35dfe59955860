#pragma once

#include <optional>

#include "client/app/thinker.hpp"
#include "common/engine/review.hpp"

namespace noughts::app {

// Steps through a game, and has it reviewed.
class Replay {
public:
    explicit Replay(const Game& game) : whole_(game), shown_(game) {}

    const Game& whole() const { return whole_; }
    const Game& shown() const { return shown_; }

    // A roll is shown with the move that caused it.
    void go_to(int length);
    void step_forward() { go_to(shown_.length() + 1); }
    void step_back();

    void start_review() { review_.emplace(whole_); }
    const std::optional<engine::Review>& review() const { return review_; }

    // The mistake that was made from the position shown, if any.
    std::optional<engine::Blunder> blunder_ahead() const;
    void go_to_next_blunder();

    // True if the review has moved on.
    bool update();

private:
    Game whole_;
    Game shown_;
    std::optional<engine::Review> review_;
    Thinker<engine::Review> thinker_;
};

}  // namespace noughts::app
