#pragma once

#include <vector>

#include "common/match/dice.hpp"
#include "common/match/features.hpp"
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
    // `used` is the time that the player on the clock has spent since the last move.
    Result<std::vector<Event>> act(Side side, const Action& action, Milliseconds used = {});
    // For an ending that no one player can choose.
    Result<std::vector<Event>> end(Move ending, Milliseconds used);

    // Goes back to the game's first `length` entries, with nobody's consent. Their increments go
    // too.
    Result<> undo_to(int length, Milliseconds used = {});

    // The entry that followed this position before it was undone.
    std::optional<Move> undone_move() const;
    // All of them, for saving. Those that are set must be legal.
    std::vector<Move> undone_moves() const;
    void set_undone_moves(const std::vector<Move>& moves);

    void set_name(Side side, const PlayerName& name) { match_.names[side] = name; }
    // For a game whose first move comes now.
    void set_date(const Date& date) { date_ = date; }
    // Whether a takeback that is agreed takes the increments back too.
    void set_takes_increments(bool takes) { takes_increments_ = takes; }
    // Drops from the match what an end with only these could not follow. False if there is none.
    bool limit_to(Features features);

private:
    Result<std::vector<Event>> carry_out(const Event& event);
    Event decide(Side side, const Action& action, Milliseconds used) const;
    Event grant(Request request, Milliseconds used) const;
    Event moved(Move move, Milliseconds used) const;
    Milliseconds chargeable(Milliseconds used) const;
    Event start(const Settings& settings) const;
    Result<> apply(const Event& event);
    Move next_roll() const { return undone_move().value_or(dice_.roll(match_)); }

    Match match_;
    Dice dice_;
    Date date_;
    bool takes_increments_ = false;
    // The game's moves, then those undone. It holds the rolls of a game that other dice began.
    std::vector<Move> line_;
};

}  // namespace noughts
