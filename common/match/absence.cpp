#include "common/match/absence.hpp"

#include <utility>

namespace noughts {
namespace {

// The two ends do not learn of an outage at the same moment.
constexpr Seconds doubt_about_absence{10};

// A player who flickers is not back, and a claim that was made meanwhile has had no time to come.
constexpr Seconds time_to_be_back{3};

Absence::Event event_for(RelayWord word) {
    switch (word) {
        case RelayWord::both_here: return Absence::Event::both_here;
        case RelayWord::vouches: return Absence::Event::vouched;
        case RelayWord::other_gone: return Absence::Event::other_gone;
        case RelayWord::none: break;
    }
    return Absence::Event::relay_lost;
}

}  // namespace

void Absence::pass(Duration time, RelayWord word, bool is_binding) {
    if (state_ == State::away) {
        other_ += time;
    } else if (state_ == State::cut_off) {
        own_ += time;
    } else {
        quiet_for_ += time;
    }
    gone_for_ = word == RelayWord::other_gone ? gone_for_ + time : Duration{};
    if (quiet_for_ > longest_silence) {
        fire(Event::silence);
    }
    fire(event_for(word));
    together_for_ = state_ == State::together ? together_for_ + time : Duration{};
    was_away_ = state_ == State::away ||
                (was_away_ && state_ != State::cut_off && together_for_ < time_to_be_back);
    if (!is_binding) {
        other_ = {};
        own_ = together_for_ < time_to_be_back ? own_ : Duration{};
    }
}

void Absence::fire(Event event) {
    const State from = std::exchange(state_, after(state_, event));
    if (state_ == State::away) {
        other_ += std::exchange(quiet_for_, {});
    } else if (state_ == State::cut_off || (state_ == State::together && from == State::silent)) {
        own_ += std::exchange(quiet_for_, {});
    } else if (event == Event::heard) {
        quiet_for_ = {};
    }
}

TimeAway Absence::so_far() const {
    return {std::chrono::floor<Milliseconds>(other_), std::chrono::floor<Milliseconds>(own_)};
}

bool Absence::may_claim(bool add_up) const {
    return add_up ? was_away_ && other_ >= time_to_claim
                  : state_ == State::away && gone_for_ >= time_to_claim;
}

bool Absence::may_be_claimed() const {
    return own_ + quiet_for_ > time_to_claim - doubt_about_absence;
}

}  // namespace noughts
