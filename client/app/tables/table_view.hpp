#pragma once

#include <optional>
#include <string>

#include "client/app/players.hpp"
#include "client/app/tables/clock_view.hpp"
#include "client/app/tables/news.hpp"
#include "client/app/tables/room_view.hpp"
#include "common/engine/ranking.hpp"

namespace noughts::app {

// What a table is waiting for.
enum class Activity : std::uint8_t {
    connecting,
    awaiting_opponent,
    awaiting_move,  // from a person at this computer
    computer_thinking,
    opponents_turn,
    sending,       // the host's answer is on its way
    move_pending,  // the opponent has not got this player's move
    paused,
    over,
};

// The commands that the table would take now.
struct Allowed {
    bool resign = false;
    bool undo = false;
    bool redo = false;
    bool hint = false;
    bool move_now = false;
    bool rematch = false;
    bool answer = false;
    bool reset_scores = false;
    bool new_game = false;
    bool draw = false;
    bool claim = false;
    bool pause = false;
    bool say = false;

    bool operator==(const Allowed&) const = default;
};

// All that a front end draws of a table.
struct TableView {
    Match match;
    // The match's, or offline those of the pairing, unless it is a match to so many wins.
    Scores scores;
    // Offline: they are those of a room that has closed, and go with this game.
    bool scores_are_rooms = false;
    // For a rematch.
    Settings next_settings;
    Players players;
    // The side of the one person at this computer, if there is exactly one.
    std::optional<Side> own_side;
    Activity activity = Activity::awaiting_move;
    // Whether a host may move before any guest has come.
    bool may_open = false;
    // This player's move that the other has not got yet. A host's is already in the match.
    std::optional<Move> pending;
    std::optional<Move> hint;
    engine::Reason hint_reason;
    bool awaits_hint = false;
    // About the last change to the match, until the next.
    std::optional<News> news;
    Allowed allows;
    // False while the store has refused its latest state.
    bool is_saved = true;
    // Empty offline.
    std::optional<RoomView> room;
    std::optional<ClockView> clock;

    const Position& position() const { return match.position(); }
    bool awaits_move() const {
        return activity == Activity::awaiting_move ||
               (activity == Activity::awaiting_opponent && may_open);
    }
    bool has_opponent() const { return room && room->has_opponent; }
    bool has_outage() const {
        return room && !room->waits && (is_outage(room->state) || room->opponent_is_silent);
    }
    bool waits() const { return room && room->waits; }
    bool waits_for_absent_opponent() const {
        return waits() && has_opponent() && is_outage(room->state);
    }
    bool is_watching() const { return room && room->role == Role::watcher; }
    // During an online game, analysis would be a hint by another door.
    bool allows_analysis() const { return !room || is_watching() || position().is_over(); }
    bool leaving_forfeits() const {
        return room && room->shares(Feature::endings) && match.is_binding();
    }

    // A player who is cut off cannot tell the relay, and has not chosen to end the game.
    bool quitting_keeps_seat() const {
        return waits() || (room && room->state == net::LinkState::reconnecting && !is_watching() &&
                           (match.game.in_progress() || room->owes_result));
    }

    void mute_others() {
        if (room) {
            std::erase_if(room->chat,
                          [this](const ChatLine& line) { return line.side != own_side; });
        }
    }

    bool operator==(const TableView&) const = default;
};

}  // namespace noughts::app
