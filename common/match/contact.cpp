#include "common/match/contact.hpp"

#include <algorithm>
#include <utility>

namespace noughts {
namespace {

// By then the relay would have noticed a dead connection, so the other end is only stalling.
constexpr Seconds time_to_prove_stalling{45};

bool seats_both(RelayWord word) {
    return word == RelayWord::both_here || word == RelayWord::vouches;
}

}  // namespace

void Contact::tick(const Match& match, Instant now, RelayWord word) {
    const Duration passed = now_ == Instant{} ? Duration{} : now - now_;
    if (std::exchange(started_at_, match.started_at).value_or(match.started_at) !=
        match.started_at) {
        absence_.begin_game();
    }
    // After a gap in its own ticks, this end cannot say what the connection did meanwhile.
    const bool has_slept = adds_up_ && passed > Absence::longest_silence && match.on_the_clock();
    const bool was_apart = !seats_both(std::exchange(word_, word));
    now_ = now;
    if (was_apart || passed > time_to_prove_stalling || !match.on_the_clock()) {
        stalls_since_ = now;
        is_in_step_ = true;
    }
    const bool is_stalling = seats_both(word) && now - stalls_since_ > time_to_prove_stalling;
    if (has_slept || passed > time_to_claim) {
        absence_.sleep(passed);
        absence_.pass({}, RelayWord::none, match.is_binding());
    } else {
        absence_.pass(passed, is_stalling ? RelayWord::vouches : word, match.is_binding());
    }
    // With no clock there are no beats, and the relay's word is all that there is.
    if (seats_both(word) && !match.on_the_clock()) {
        absence_.hear();
    }

    // The other end must know of each time that this clock goes back.
    if (adds_up_ && clock_.is_running() && absence_.state() != Absence::State::together) {
        beat_at_ = now;
    }
    const bool runs_unheard = is_stalling && !adds_up_;
    clock_.tick(match, now, absence_.state() == Absence::State::together || runs_unheard);
    certain_ = runs_unheard ? clock_.used() : std::min(certain_, clock_.used());
    if (!clock_.is_running()) {
        clock_.set(certain_);
    }
}

void Contact::hear(const Match& match, std::optional<bool> is_in_step) {
    heard_at_ = now_;
    is_in_step_ = is_in_step.value_or(is_in_step_);
    if (is_in_step_ && seats_both(word_)) {
        stalls_since_ = now_;
        absence_.hear();
        follow(match);
        certain_ = clock_.used();
    }
}

void Contact::set(Milliseconds used) {
    clock_.set(used);
    certain_ = used;
}

bool Contact::take_beat(const Match& match) {
    const bool is_due = seats_both(word_) && match.on_the_clock() && now_ >= beat_at_;
    if (is_due) {
        beat_at_ = now_ + beat_interval;
    }
    return is_due;
}

}  // namespace noughts
