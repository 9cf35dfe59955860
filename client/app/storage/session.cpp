#include "client/app/storage/session.hpp"

#include <nlohmann/json.hpp>

#include "common/match/match_json.hpp"
#include "common/messages/peer.hpp"

namespace noughts::app {
namespace {

constexpr int session_format = 1;

Json seat_json(const OnlineSeat& seat) {
    const net::Ticket& ticket = seat.ticket;
    return {{"relay", ticket.relay.url()},
            {"own_relay", seat.own_relay},
            {"room", ticket.room.text()},
            {"key", ticket.key.value().text()},
            {"seat", name_of(ticket.seat)},
            {"has_met", ticket.has_met},
            {"pending", seat.pending ? peer::intent_json(*seat.pending) : Json(nullptr)}};
}

OnlineSeat read_seat(const Fields& fields) {
    return {{.relay = or_throw(net::RelayAddress::parse(fields.text("relay"))),
             .seat = fields.choice<control::Seat>("seat"),
             .room = read_room_code(fields),
             .key = read_room_key(fields, "key"),
             .has_met = fields.flag("has_met", true)},
            fields.has("own_relay") ? fields.text("own_relay") : "",
            fields.has("pending") ? std::optional{peer::read_intent(fields.object("pending"))}
                                  : std::nullopt};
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
    fields.check_format(session_format);
    Session session{.players = read_players(fields.object("players"))};
    if (fields.has("online")) {
        session.online = read_seat(fields.object("online"));
    }
    if (fields.has("match") || !session.online ||
        session.online->ticket.seat == control::Seat::host) {
        session.match = read_match(fields.object("match"));
    }
    if (!session.online) {
        session.match->request.reset();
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
    if (std::exchange(online, std::nullopt) && match) {
        match->request.reset();
        players.computer = ComputerSides::none;
    }
}

bool Session::is_worth_keeping() const {
    return online || has_scores() || (match && match->game.in_progress());
}

bool any_session(const Session& /*session*/) {
    return true;
}

bool holds_a_seat(const Session& session) {
    return session.online.has_value();
}

bool holds_host_seat(const Session& session) {
    return session.online && session.online->ticket.seat == control::Seat::host;
}

SessionFilter same_as(Session wanted) {
    return [wanted = std::move(wanted)](const Session& session) { return session == wanted; };
}

std::string write_session(const Session& session) {
    return to_text({{"format", session_format},
                    {"match", session.match ? match_json(*session.match) : Json(nullptr)},
                    {"dice", std::to_string(session.dice)},
                    {"players", players_json(session.players)},
                    {"online", session.online ? seat_json(*session.online) : Json(nullptr)}}) +
           '\n';
}

Result<Session> read_session(std::string_view text) {
    return reading([text] { return session_from(Fields{parse_json(text)}); });
}

}  // namespace noughts::app
