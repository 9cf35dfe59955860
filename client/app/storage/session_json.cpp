#include "client/app/storage/session_json.hpp"

#include <nlohmann/json.hpp>

#include "client/app/storage/score_file.hpp"
#include "common/match/match_json.hpp"
#include "common/messages/envelope.hpp"
#include "common/messages/peer.hpp"
#include "common/record/edited_json.hpp"
#include "common/record/names_json.hpp"
#include "common/record/settings_json.hpp"

namespace noughts::app {

namespace {

constexpr int newest_session_format = 3;

// The earliest whose reader would play on rightly.
int format_of(const Session& session) {
    const OnlineSeat seat = session.online.value_or(OnlineSeat{});
    if (session.waits() || !seat.peer_info.letters.queued.empty()) {
        return newest_session_format;
    }
    const auto match = session.settled_match();
    const bool offers_draw =
        seat.pending && seat.pending->action == Action{action::Ask{Favour::draw}};
    return (match && features_used_by(*match) != Features{}) || offers_draw ? 2 : 1;
}

Json letters_json(const Correspondence& letters) {
    Json json{
        {"last_serial", letters.last_serial}, {"queued", Json::array()}, {"unseen", Json::array()}};
    peer::add_patience(json, letters.patience, letters.taken);
    for (const Intent& intent : letters.queued) {
        json["queued"].push_back(peer::intent_json(intent));
    }
    for (const Match& match : letters.unseen) {
        json["unseen"].push_back(match_json(match));
    }
    return json;
}

Correspondence read_letters(const Fields& fields) {
    Correspondence letters{peer::read_patience(fields), peer::read_taken(fields),
                           fields.integer("last_serial", count_range)};
    for (const Fields& intent : fields.objects("queued")) {
        letters.queued.push_back(peer::read_intent(intent));
    }
    for (const Fields& match : fields.objects("unseen")) {
        letters.unseen.push_back(read_match(match));
    }
    return letters;
}

Json waiting_json(const OnlineSeat& seat) {
    return {
        {"wanted", seat.wants_to_wait},
        {"name", seat.name.text()},
        {"moved_at_hour",
         std::chrono::floor<std::chrono::hours>(seat.moved_at.time_since_epoch()).count()},
        {"missed_result", seat.missed_result ? Json(name_of(*seat.missed_result)) : Json(nullptr)},
        {"missed_match", seat.missed_match ? scores_json(*seat.missed_match) : Json(nullptr)},
        {"has_news", seat.has_news},
        {"closed", seat.is_closed},
        {"moved", seat.is_moved}};
}

void read_waiting(const Fields& fields, OnlineSeat& seat) {
    constexpr Range hours_since_1970{0, 2'000'000};
    seat.wants_to_wait = fields.flag("wanted", false);
    seat.name = PlayerName{fields.text("name")};
    seat.moved_at = WallTime{std::chrono::hours{fields.integer("moved_at_hour", hours_since_1970)}};
    if (fields.has("missed_result")) {
        seat.missed_result = fields.choice<Outcome>("missed_result");
    }
    if (fields.has("missed_match")) {
        seat.missed_match = read_scores(fields.object("missed_match"));
    }
    seat.has_news = fields.flag("has_news", false);
    seat.is_closed = fields.flag("closed", false);
    seat.is_moved = fields.flag("moved", false);
}

void add_peer_info(Json& seat, const PeerInfo& peer_info) {
    if (peer_info.features) {
        seat["features"] = peer::features_json(*peer_info.features);
    }
    seat["chat"] = peer::chat_json(peer_info.chat);
    seat["unsent"] = peer::chat_json({peer_info.unsent, {{0, count_range.max}}});
    seat["correspondence"] = letters_json(peer_info.letters);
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
    if (seat.has("correspondence")) {
        peer_info.letters = read_letters(seat.object("correspondence"));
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
        {"has_letters", ticket.has_letters},
        {"waiting", waiting_json(seat)},
        {"away_ms", {{"other", seat.time_away.other.count()}, {"own", seat.time_away.own.count()}}},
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
                       .has_met = fields.flag("has_met", true),
                       .has_letters = fields.flag("has_letters", false)};
    if (ticket.role == Role::guest && fields.has("token")) {
        ticket.token = read_room_key(fields, "token");
    } else {
        ticket.key = read_room_key(fields, "key");
    }
    return ticket;
}

OnlineSeat read_seat(const Fields& fields) {
    OnlineSeat seat{read_ticket(fields), fields.has("own_relay") ? fields.text("own_relay") : "",
                    fields.has("pending")
                        ? std::optional{peer::read_intent(fields.object("pending"))}
                        : std::nullopt,
                    read_peer_info(fields)};
    if (fields.has("waiting")) {
        read_waiting(fields.object("waiting"), seat);
    }
    if (fields.has("away_ms")) {
        const Fields away = fields.object("away_ms");
        seat.time_away = {Milliseconds{away.integer("other", milliseconds_range)},
                          Milliseconds{away.integer("own", milliseconds_range)}};
    }
    return seat;
}

std::vector<Move> read_undone(const Fields& fields, Game game) {
    const int played = game.length();
    for (const std::string& entry : fields.texts("undone")) {
        play_entry(game, entry, parse_move(entry));
    }
    return {game.moves().begin() + played, game.moves().end()};
}

void read_offline_part(const Fields& fields, Session& session) {
    session.match->request.reset();
    session.match->asked_at = 0;
    session.scores_apart = fields.flag("scores_apart", false);
    session.is_paused = fields.flag("paused", false);
    session.undone = read_undone(fields, session.match->game);
    if (fields.has("next_settings")) {
        session.next_settings = read_settings(fields.object("next_settings"));
    }
    session.played_from =
        fields.has("played_from") ? fields.integer("played_from", count_range) : 0;
}

// A pattern that is not known is read as random, since on the wire it may be a later version's.
// In a file it is a slip, and the game's own stars say what was meant.
void mend_stars(const Fields& settings, Match& match, std::vector<std::string>* faults) {
    if (const auto read = reading([&] { return settings.choice<StarPattern>("stars"); }); !read) {
        match.settings.stars = settings_like(match.game.setup()).stars;
        if (faults != nullptr) {
            faults->push_back(read.error().message);
        }
    }
}

}  // namespace

Json players_json(const Players& players) {
    return {{"computer", name_of(players.computer)},
            {"level", name_of(players.level)},
            {"time_ms", players.think_time.count()}};
}

Players read_players(const Fields& fields) {
    return {fields.choice<ComputerSides>("computer"), fields.choice<Level>("level"),
            Milliseconds{fields.integer("time_ms", think_time_range)}};
}

Session read_session(const Fields& fields, std::vector<std::string>* faults) {
    fields.check_format(newest_session_format);
    Session session{.players = read_players(fields.object("players"))};
    if (fields.has("online")) {
        session.online = read_seat(fields.object("online"));
    }
    if (fields.has("match") || !session.online || session.online->ticket.role == Role::host) {
        session.match = read_match(fields.object("match"));
        mend_stars(fields.object("match").object("settings"), *session.match, faults);
    }
    if (!session.online) {
        read_offline_part(fields, session);
    }
    session.record = fields.has("record_file") ? fields.text("record_file") : "";
    // It names a file to remove, which must be among the records.
    if (session.record.find_first_of("/\\") != std::string::npos) {
        throw BadData(R"("record_file" must be a name, and not a path)");
    }
    if (fields.has("scoreboards")) {
        session.scoreboards = read_scoreboards(fields.object("scoreboards"));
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

Json session_json(const Session& session) {
    Json json{{"format", format_of(session)},
              {"match", session.match ? match_json(*session.match) : Json(nullptr)},
              {"dice", std::to_string(session.dice)},
              {"players", players_json(session.players)},
              {"record_file", session.record},
              {"online", session.online ? seat_json(*session.online) : Json(nullptr)},
              {"was_online", session.was_online},
              {"clock_used_ms", session.clock_used.count()}};
    if (session.scoreboards != Scoreboards{}) {
        json["scoreboards"] = scoreboards_json(session.scoreboards);
    }
    if (!session.online) {
        json.update({{"scores_apart", session.scores_apart},
                     {"paused", session.is_paused},
                     {"undone", names_json(session.undone)},
                     {"next_settings", session.next_settings ? settings_json(*session.next_settings)
                                                             : Json(nullptr)},
                     {"played_from", session.played_from}});
    }
    return json;
}

std::string write_session(const Session& session) {
    return to_text(session_json(session)) + '\n';
}

Session parse_session(std::string_view text, std::vector<std::string>* faults) {
    return read_session(Fields{parse_edited_json(text, {"dice", "relay", "own_relay", "room", "key",
                                                        "token", "record_file", "record/players",
                                                        "date", "clock", "text", "name"})},
                        faults);
}

}  // namespace noughts::app
