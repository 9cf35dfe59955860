#include "client/app/storage/session.hpp"

#include <nlohmann/json.hpp>

#include "common/match/match_json.hpp"
#include "common/messages/peer.hpp"
#include "common/record/edited_json.hpp"

namespace noughts::app {
namespace {

constexpr int session_format = 1;
// For a session that a reader of the first would play on wrongly.
constexpr int newest_session_format = 2;

void add_peer_info(Json& seat, const PeerInfo& peer_info) {
    if (peer_info.features) {
        seat["features"] = peer::features_json(*peer_info.features);
    }
    seat["chat"] = peer::chat_json(peer_info.chat);
    seat["unsent"] = peer::chat_json({peer_info.unsent, {{0, count_range.max}}});
}

PeerInfo read_peer_info(const Fields& seat) {
    PeerInfo peer_info;
    if (seat.has("features") || seat.flag("has_met", true)) {
        peer_info.features = peer::read_features(seat);
    }
    if (seat.has("chat")) {
        peer_info.chat = peer::read_chat(seat.object("chat"));
        peer_info.unsent = peer::read_chat(seat.object("unsent")).lines;
    }
    return peer_info;
}

Json seat_json(const OnlineSeat& seat) {
    const net::Ticket& ticket = seat.ticket;
    Json json{
        {"relay", ticket.relay.url()},
        {"own_relay", seat.own_relay},
        {"room", ticket.room.text()},
        {ticket.key ? "key" : "token", (ticket.key ? ticket.key : ticket.token).value().text()},
        {"seat", name_of(seat_of(ticket.role))},
        {"has_met", ticket.has_met},
        {"pending", seat.pending ? peer::intent_json(*seat.pending) : Json(nullptr)}};
    add_peer_info(json, seat.peer_info);
    return json;
}

net::Ticket read_ticket(const Fields& fields) {
    const auto relay = net::RelayAddress::parse(fields.text("relay"));
    if (!relay) {
        throw BadData(R"("relay" must be a relay's address)");
    }
    net::Ticket ticket{.relay = *relay,
                       .role = fields.choice<control::Seat>("seat") == control::Seat::host
                                   ? Role::host
                                   : Role::guest,
                       .room = read_room_code(fields),
                       .has_met = fields.flag("has_met", true)};
    if (ticket.role == Role::guest && fields.has("token")) {
        ticket.token = read_room_key(fields, "token");
    } else {
        ticket.key = read_room_key(fields, "key");
    }
    return ticket;
}

OnlineSeat read_seat(const Fields& fields) {
    return {read_ticket(fields), fields.has("own_relay") ? fields.text("own_relay") : "",
            fields.has("pending") ? std::optional{peer::read_intent(fields.object("pending"))}
                                  : std::nullopt,
            read_peer_info(fields)};
}

Json players_json(const Players& players) {
    return {{"computer", name_of(players.computer)},
            {"level", name_of(players.level)},
            {"time_ms", players.think_time.count()}};
}

Players read_players(const Fields& fields) {
    return {fields.choice<ComputerSides>("computer"), fields.choice<Level>("level"),
            Milliseconds{fields.integer("time_ms", think_time_range)}};
}

Session session_from(const Fields& fields) {
    fields.check_format(newest_session_format);
    Session session{.players = read_players(fields.object("players"))};
    if (fields.has("online")) {
        session.online = read_seat(fields.object("online"));
    }
    if (fields.has("match") || !session.online || session.online->ticket.role == Role::host) {
        session.match = read_match(fields.object("match"));
    }
    if (!session.online) {
        session.match->request.reset();
        session.match->asked_at = 0;
        session.record = fields.has("record_file") ? fields.text("record_file") : "";
        // It names a file to remove, which must be among the records.
        if (session.record.find_first_of("/\\") != std::string::npos) {
            throw BadData(R"("record_file" must be a name, and not a path)");
        }
    }
    for (const Pairing pairing : values_of<Pairing>()) {
        if (fields.has("scoreboards") && fields.object("scoreboards").has(name_of(pairing))) {
            session.scoreboards[pairing] =
                read_scores(fields.object("scoreboards").object(name_of(pairing)));
        }
    }
    session.was_online = fields.flag("was_online", false);
    if (fields.has("clock_used_ms")) {
        session.clock_used = Milliseconds{fields.integer("clock_used_ms", milliseconds_range)};
    }
    // As text, because many JSON tools round numbers of 64 bits.
    const auto dice = parse_integer<Seed>(fields.text("dice"));
    if (!dice) {
        throw BadData(R"("dice" must be a whole number)");
    }
    session.dice = *dice;
    return session;
}

}  // namespace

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
    return has_scores() || (match && match->game.in_progress());
}

std::optional<Match> Session::settled_match() const {
    return settled(match ? &*match : nullptr, online ? online->pending : std::nullopt);
}

Record Session::whole_record() const {
    Record kept = record_of(*settled_match(), players);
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

Record record_of(const Match& match, const Players& players) {
    Record record = match.record();
    for (const Side side : both_sides) {
        if (players.is_computer(side) && record.details.players[side].empty()) {
            record.details.players[side] = name_in_records(players.level);
        }
    }
    return record;
}

Milliseconds worth_saving(const Clock& clock) {
    constexpr Milliseconds step{2000};
    return clock.is_running() ? clock.used() - clock.used() % step : clock.used();
}

std::string write_session(const Session& session) {
    const auto match = session.settled_match();
    const bool is_first_format =
        (!match || features_used_by(*match) == Features{}) &&
        !(session.online && session.online->pending &&
          session.online->pending->action == Action{action::Ask{Favour::draw}});
    Json json{{"format", is_first_format ? session_format : newest_session_format},
              {"match", session.match ? match_json(*session.match) : Json(nullptr)},
              {"dice", std::to_string(session.dice)},
              {"players", players_json(session.players)},
              {"record_file", session.record},
              {"online", session.online ? seat_json(*session.online) : Json(nullptr)},
              {"was_online", session.was_online},
              {"clock_used_ms", session.clock_used.count()}};
    for (const Pairing pairing : values_of<Pairing>()) {
        if (session.scoreboards[pairing] != Scores{}) {
            json["scoreboards"][name_of(pairing)] = scores_json(session.scoreboards[pairing]);
        }
    }
    return to_text(json) + '\n';
}

Session parse_session(std::string_view text) {
    return session_from(Fields{
        parse_edited_json(text, {"dice", "relay", "own_relay", "room", "key", "token",
                                 "record_file", "record/players", "date", "clock", "text"})});
}

}  // namespace noughts::app
