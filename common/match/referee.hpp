#pragma once

#include <vector>

#include "common/match/dice.hpp"
#include "common/match/match.hpp"

namespace noughts {

// The authority over a match: it checks actions, rolls the dice and turns both into events.
// Hot-seat play uses one directly; online, the host's does the same for both players.
class Referee {
public:
    Referee(Match match, Dice dice);

    const Match& match() const { return match_; }
    Dice dice() const { return dice_; }

    // The events that the action caused, already applied. The last has the match's number.
    Result<std::vector<Event>> act(Side side, const Action& action);

    // Goes back to the game's first `length` entries, with nobody's consent.
    Result<> undo_to(int length);

    // The entry that followed this position before it was undone.
    std::optional<Move> undone_move() const;

private:
    Event decide(Side side, const Action& action) const;
    Event start(const Settings& settings) const;
    Result<> apply(const Event& event);
    Move next_roll() const { return undone_move().value_or(dice_.roll(match_)); }

    Match match_;
    Dice dice_;
    // The game's moves, then those undone. It holds the rolls of a game that other dice began.
    std::vector<Move> line_;
};

}  // namespace noughts
