#pragma once

#include <optional>

#include "client/gui/board/motion.hpp"
#include "client/gui/screens/context.hpp"

namespace noughts::gui {

// What the table does to be noticed by a player who is not looking: sounds, a buzz, a flashing
// window.
class Alerts {
public:
    explicit Alerts(Context& context) : context_(&context) {}

    // `step` is the move that has just been made, or null.
    void follow(const Motion::Step* step);

private:
    void play(Sound sound) const;
    void vibrate(Milliseconds time) const;
    void follow_clock();
    void follow_chat();

    Context* context_;
    bool has_met_ = false;
    // The game in which each player last heard that their time is low.
    PerSide<std::optional<EventNumber>> warned_in_;
    std::optional<ChatLine> last_line_;
};

}  // namespace noughts::gui
