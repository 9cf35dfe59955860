#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "common/match/fair_time.hpp"
#include "common/match/match.hpp"

namespace noughts {

// What the host may do in the guest's name, given what the guest knows and what it has asked for.
class Consent {
public:
    // What else the guest holds the host to.
    struct Terms {
        FairTime time;
        // Whether a host that replaces a game forfeits it, and whether it first shows the ending.
        bool forfeits = false;
        bool shows_endings = false;
        // The intents after the pending one.
        std::vector<Intent> following;
    };

    Consent(const Match& known, std::optional<Intent> pending, bool was_long_away = false)
        : Consent(known, pending, was_long_away || known.settings.clock, {}) {}
    Consent(const Match& known, std::optional<Intent> pending, bool may_be_claimed, Terms terms)
        : known_(&known),
          pending_(pending),
          may_be_claimed_(may_be_claimed),
          terms_(std::move(terms)) {}

    // For the next event.
    Result<> check(const Event& event) const;

    // Whether any number of such events could have led to `later`.
    bool covers(const Match& later) const;

private:
    // A match that events are applied to, each only if it has the guest's consent.
    class Replay;

    bool wants(const Action& action) const { return pending_ && pending_->action == action; }
    Result<> check_move(const event::Moved& moved) const;
    Result<> check_time(Milliseconds used) const;
    bool allows_ending(Move ending) const;
    // The length that the guest has agreed to go back to.
    std::optional<int> agreed_takeback() const;
    bool covers_new_game(const Match& later) const;
    bool could_have_ended_in(std::optional<Outcome> outcome) const;

    const Match* known_;
    std::optional<Intent> pending_;
    bool may_be_claimed_;
    Terms terms_;
};

}  // namespace noughts
