#pragma once

#include <optional>
#include <vector>

#include "common/base/result.hpp"
#include "common/match/events.hpp"
#include "common/match/objection.hpp"
#include "common/match/scores.hpp"
#include "common/record/record.hpp"
#include "common/rules/game.hpp"

namespace noughts {

// A series of games: all the state that the two players share. Only events change it, but
// for the names.
struct Match {
    Settings settings;
    Game game;
    Scores scores;
    // Whether `scores` includes `game`. A reset after the end takes it out again.
    bool game_counted = false;
    std::optional<Request> request;

    EventNumber number = 0;
    EventNumber started_at = 0;  // the event that began `game`
    EventNumber moved_at = 0;    // the last event that changed `game`

    EventNumber asked_at = 0;  // the event that made `request`, if that is for a draw

    PerSide<PlayerName> names;
    Date date;
    // With a clock: each player's store as of the last move, and the time spent on each entry.
    PerSide<Milliseconds> time_left;
    std::vector<Milliseconds> times;

    const Position& position() const { return game.position(); }
    Record record() const { return {game, {names, date, settings.clock, times}}; }
    // Whether leaving the game now would forfeit it.
    bool is_binding() const { return game.in_progress() && game.have_both_played(); }
    std::optional<Side> on_the_clock() const;
    // Of a match to so many wins.
    std::optional<Side> winner() const;
    int game_number() const;
    // What `side` has gained on the clock since the game had `length` entries.
    Milliseconds increments_since(int length, Side side) const;
    // For `game` as it stands.
    void fill_clocks();

    // An event that breaks the rules changes nothing.
    Result<> apply(const Event& event);

    // Why `side` may not do this now, if it may not.
    std::optional<Objection> objection(Side side, const Action& action) const;
    // The same, in words.
    Result<> check(Side side, const Action& action) const;

    // False once something has happened that makes `intent` a repeat or out of date.
    bool is_current(const Intent& intent) const;

    bool operator==(const Match&) const = default;
};

}  // namespace noughts
