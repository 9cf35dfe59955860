#pragma once

#include "client/app/storage/session.hpp"
#include "common/match/clock.hpp"

namespace noughts::app {

// The clock of an offline game. It stops while the game is paused, and while the board cannot be
// seen.
class LocalClock {
public:
    LocalClock(const Session& session, Instant now)
        : clock_(session.clock_used), now_(now), is_paused_(session.is_paused) {}

    const Clock& clock() const { return clock_; }
    bool is_paused() const { return is_paused_; }

    void set_paused(bool is_paused) { is_paused_ = is_paused; }
    void set_seen(bool is_seen) { is_seen_ = is_seen; }

    void tick(const Match& match, Instant now) {
        // The program was suspended, or the machine asleep.
        if (now - now_ > longest_gap) {
            clock_.tick(match, now_, false);
        }
        now_ = now;
        follow(match);
    }

    // After any change to the match, the pause or the view.
    void follow(const Match& match) {
        is_paused_ = is_paused_ && match.on_the_clock();
        clock_.tick(match, now_, is_seen_ && !is_paused_);
    }

private:
    static constexpr Seconds longest_gap{2};

    Clock clock_;
    Instant now_;
    bool is_paused_;
    bool is_seen_ = true;
};

}  // namespace noughts::app
