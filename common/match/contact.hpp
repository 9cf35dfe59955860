#pragma once

#include <optional>

#include "common/match/absence.hpp"
#include "common/match/clock.hpp"

namespace noughts {

// One end's clock in an online game. A dead connection can look alive for half a minute, so time
// counts for good only once the other end has been heard from after it. When contact is lost, the
// clock stops and goes back to the last such moment.
class Contact {
public:
    static constexpr Milliseconds beat_interval{500};
    static constexpr Seconds time_to_claim = Absence::time_to_claim;

    // One that was restored from a file cannot know how long it was away, until it is told.
    explicit Contact(bool is_restored = false)
        : absence_({.own = is_restored ? time_to_claim : Seconds{}}) {}

    void tick(const Match& match, Instant now, RelayWord word);
    void tick(const Match& match, Instant now, bool is_together) {
        tick(match, now, is_together ? RelayWord::both_here : RelayWord::none);
    }
    void wait_for_match(Instant now, RelayWord word) {
        now_ = stalls_since_ = now;
        word_ = word;
    }
    // After each message. A beat says whether its sender hears this end, and has its last move.
    void hear(const Match& match, std::optional<bool> is_in_step = std::nullopt);
    // After any change to the match.
    void follow(const Match& match) { tick(match, now_, word_); }
    void set(Milliseconds used);
    void restore(TimeAway so_far) { absence_ = Absence{so_far}; }
    // Whether both ends know that absences add up. If not, one that stalls has its clock run.
    void set_adds_up(bool adds_up) { adds_up_ = adds_up; }

    Instant now() const { return now_; }
    const Clock& clock() const { return clock_; }
    Milliseconds certain() const { return certain_; }
    const Absence& absence() const { return absence_; }
    // Whether anything comes from the other end, though it may not hear this one.
    bool hears() const { return heard_at_ && now_ - *heard_at_ <= Absence::longest_silence; }
    // By the other end's last beat.
    bool is_in_step() const { return is_in_step_; }
    // True once for each beat that is due.
    bool take_beat(const Match& match);
    bool may_claim() const { return absence_.may_claim(adds_up_); }
    // Whether the other end can fairly claim that this one was gone, during this game.
    bool was_long_apart() const { return absence_.may_be_claimed(); }

private:
    Absence absence_;
    Clock clock_;
    Milliseconds certain_{};
    Instant now_;
    std::optional<Instant> heard_at_;
    std::optional<EventNumber> started_at_;
    Instant beat_at_;
    // Since when both have been seated, with no word in step.
    Instant stalls_since_;
    RelayWord word_ = RelayWord::none;
    bool is_in_step_ = true;
    bool adds_up_ = false;
};

}  // namespace noughts
