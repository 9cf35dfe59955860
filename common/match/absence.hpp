#pragma once

#include <array>
#include <cstdint>

#include "common/base/time.hpp"

namespace noughts {

// What the relay says of the way to the other player.
enum class RelayWord : std::uint8_t {
    none,        // this end has no seat, or the relay does not answer it
    both_here,   // it said so, but a dead connection would say the same
    vouches,     // it said so, and has just answered this end
    other_gone,  // it holds the other seat
};

// How long each player has been away in one game, as one end knows it.
struct TimeAway {
    Milliseconds other{};
    // All the time apart that is not known to be the other's doing.
    Milliseconds own{};

    bool operator==(const TimeAway&) const = default;
};

// Who is here, for how long each has not been, and what may be claimed. A silence is nobody's until
// the relay answers this end. That shows whose wire is at fault.
class Absence {
public:
    enum class State : std::uint8_t {
        together,
        silent,   // one of the two is cut off
        away,     // the other is
        cut_off,  // this end is, or the relay is down
    };
    enum class Event : std::uint8_t { heard, silence, both_here, vouched, other_gone, relay_lost };

    static constexpr Seconds longest_silence{2};
    static constexpr Seconds time_to_claim{60};

    static constexpr State after(State state, Event event) {
        using enum State;
        // clang-format off
        constexpr std::array<std::array<State, 6>, 4> transitions{{
            //              heard     silence  both_here vouched   other_gone relay_lost
            /* together */ {together, silent,  together, together, away,      cut_off},
            /* silent   */ {together, silent,  silent,   away,     away,      cut_off},
            /* away     */ {together, away,    silent,   away,     away,      cut_off},
            /* cut_off  */ {together, cut_off, silent,   away,     away,      cut_off},
        }};
        // clang-format on
        return transitions[static_cast<std::size_t>(state)][static_cast<std::size_t>(event)];
    }

    explicit Absence(TimeAway so_far = {}) : other_(so_far.other), own_(so_far.own) {}

    // Time in which this end was running. The other's absence counts only while `is_binding`.
    void pass(Duration time, RelayWord word, bool is_binding);
    // Time in which it was not.
    void sleep(Duration time) { own_ += time; }
    // The two hear each other.
    void hear() { fire(Event::heard); }
    void begin_game() { other_ = own_ = gone_for_ = {}; }

    State state() const { return state_; }
    // While the two seem to be together.
    Duration quiet_for() const { return quiet_for_; }
    TimeAway so_far() const;

    // If absences do not `add_up`, it takes one whole minute, by the relay's word.
    bool may_claim(bool add_up) const;
    bool may_be_claimed() const;

private:
    void fire(Event event);

    State state_ = State::cut_off;
    Duration quiet_for_{};
    Duration other_;
    Duration own_;
    Duration gone_for_{};
    Duration together_for_{};
    bool was_away_ = false;
};

}  // namespace noughts
