#include "client/app/storage/session.hpp"

#include <utility>

namespace noughts::app {

void Session::move_to(const std::optional<net::RelayAddress>& relay) {
    if (online && relay) {
        online->ticket.relay = *relay;
        online->own_relay.clear();
    }
}

void Session::give_up_seat() {
    match = settled_match();
    if (std::exchange(online, std::nullopt) && match) {
        match->request.reset();
        match->asked_at = 0;
        was_online = true;
        players.computer = ComputerSides::none;
    }
}

bool Session::is_worth_keeping() const {
    if (online) {
        return online->ticket.key || online->ticket.token;
    }
    return has_scores() || (match && is_unfinished(match->game));
}

std::optional<Match> Session::settled_match() const {
    return settled(match ? &*match : nullptr, online ? online->pending : std::nullopt);
}

Record Session::whole_record() const {
    Record kept = record_of(*settled_match(), players);
    kept.details.played_from = played_from;
    if (online) {
        kept.details.own_side = side_of(online->ticket.role);
    } else if (players.is_computer(Side::x) != players.is_computer(Side::o)) {
        kept.details.own_side = players.is_computer(Side::x) ? Side::o : Side::x;
    }
    return kept;
}

std::optional<Match> settled(const Match* match, const std::optional<Intent>& pending) {
    if (match == nullptr) {
        return std::nullopt;
    }
    Match result = *match;
    const auto* play = pending ? std::get_if<action::Play>(&pending->action) : nullptr;
    if (play != nullptr && play->move.is_ending() &&
        play->move.termination() == Termination::forfeit) {
        std::ignore = result.apply(event::Moved{play->move, pending->used});
    }
    return result;
}

std::string identity_of_game(const Session& session, std::string_view autosave) {
    const std::string table =
        session.online ? session.online->ticket.room.text() : std::string{autosave};
    return fmt::format("{} {} {}", table, session.match->started_at, session.match->date.text());
}

Record record_of(const Match& match, const Players& players) {
    Record record = match.record();
    for (const Side side : both_sides) {
        if (players.is_computer(side) && record.details.players[side].empty()) {
            record.details.computer[side] = players.level;
            record.details.players[side] = name_in_records(players.level);
        }
    }
    return record;
}

Milliseconds worth_saving(const Clock& clock) {
    constexpr Milliseconds step{2000};
    return clock.is_running() ? clock.used() - clock.used() % step : clock.used();
}

}  // namespace noughts::app
