#include "common/messages/control.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "common/base/json.hpp"
#include "common/base/overloaded.hpp"

namespace noughts {

RoomCode read_room_code(const Fields& fields) {
    if (const auto code = RoomCode::parse(fields.text("room"))) {
        return *code;
    }
    throw BadData("a room code is {} characters of {}", RoomCode::length, RoomCode::alphabet);
}

RoomKey read_room_key(const Fields& fields, std::string_view name) {
    if (const auto key = RoomKey::parse(fields.text(name))) {
        return *key;
    }
    throw BadData("a {} is 32 hex digits", name);
}

namespace control {
namespace {

constexpr Range any_count{0, std::numeric_limits<int>::max()};

Hello hello_from(const Fields& fields) {
    const std::string kind = fields.text("relay");
    if (kind == "host") {
        return Host{fields.has("room") ? std::optional{read_room_code(fields)} : std::nullopt,
                    fields.flag("watchers", false), fields.flag("letters", false)};
    }
    if (kind == "join") {
        return Join{
            read_room_code(fields),
            fields.has("token") ? std::optional{read_room_key(fields, "token")} : std::nullopt,
            fields.flag("letters", false)};
    }
    if (kind == "resume") {
        return Resume{read_room_code(fields),         read_room_key(fields, "key"),
                      fields.choice<Seat>("seat"),    fields.flag("waiting", false),
                      fields.flag("watchers", false), fields.flag("letters", false)};
    }
    if (kind == "watch") {
        // A right one is for `read_watch`, so only a wrong code needs explaining here.
        read_room_code(fields);
    }
    throw BadData("it must be host, join, resume or watch");
}

Seconds read_grace(const Fields& fields) {
    return fields.has("grace_seconds") ? Seconds{fields.integer("grace_seconds", any_count)}
                                       : default_grace;
}

int read_keep_days(const Fields& fields) {
    return fields.has("keep_days") ? fields.integer("keep_days", any_count) : 0;
}

template <class Seating>
Json with_unusual(const Seating& seating, Json notice) {
    if (seating.grace != default_grace) {
        notice["grace_seconds"] = seating.grace.count();
    }
    if (seating.has_page) {
        notice["page"] = true;
    }
    if constexpr (requires { seating.is_watchable; }) {
        if (seating.is_watchable) {
            notice["watchers"] = true;
        }
    }
    if (seating.keep_days != 0) {
        notice["keep_days"] = seating.keep_days;
    }
    return notice;
}

bool has_kind(std::string_view text, std::string_view kind) {
    return reading([=] { return Fields{parse_json(text)}.text("relay") == kind; }).value_or(false);
}

std::optional<Notice> notice_from(const Fields& fields) {
    const std::string kind = fields.text("relay");
    if (kind == "hosted") {
        return Hosted{
            read_room_code(fields),     read_room_key(fields, "key"),   read_grace(fields),
            fields.flag("page", false), fields.flag("watchers", false), read_keep_days(fields)};
    }
    if (kind == "joined") {
        return Joined{read_room_code(fields),          read_room_key(fields, "key"),
                      fields.choice<Presence>("peer"), read_grace(fields),
                      fields.flag("page", false),      read_keep_days(fields)};
    }
    if (kind == "resumed") {
        return Resumed{
            read_room_code(fields),     fields.choice<Presence>("peer"), read_grace(fields),
            fields.flag("page", false), fields.flag("watchers", false),  read_keep_days(fields)};
    }
    if (kind == "peer_joined") {
        return PeerJoined{};
    }
    if (kind == "peer_back") {
        return PeerBack{};
    }
    if (kind == "peer_left") {
        return PeerLeft{};
    }
    if (kind == "peer_away") {
        return PeerAway{read_grace(fields)};
    }
    if (kind == "error") {
        // An error from a later relay stops the client, as a bad request does.
        return Refusal{from_name<ErrorCode>(fields.text("code")).value_or(ErrorCode::bad_request),
                       fields.has("message") ? printable(fields.text("message")) : "",
                       !fields.flag("watchers", true)};
    }
    return std::nullopt;
}

}  // namespace

bool is_leave(std::string_view text) {
    return has_kind(text, "leave");
}

bool may_reopen(std::string_view leave_message) {
    return reading([=] { return Fields{parse_json(leave_message)}.flag("may_reopen", false); })
        .value_or(false);
}

bool is_ping(std::string_view text) {
    return has_kind(text, "ping");
}

std::string write(const Hello& hello) {
    Json json;
    std::visit(Overloaded{[&](const Host& host) {
                              json = {{"relay", "host"}};
                              if (host.room) {
                                  json["room"] = host.room->text();
                              }
                              if (host.watchers) {
                                  json["watchers"] = true;
                              }
                          },
                          [&](const Join& join) {
                              json = {{"relay", "join"}, {"room", join.room.text()}};
                              if (join.token) {
                                  json["token"] = join.token->text();
                              }
                          },
                          [&](const Resume& resume) {
                              json = {{"relay", "resume"},
                                      {"room", resume.room.text()},
                                      {"key", resume.key.text()},
                                      {"seat", name_of(resume.seat)}};
                              if (resume.waiting) {
                                  json["waiting"] = true;
                              }
                              if (resume.watchers) {
                                  json["watchers"] = true;
                              }
                          }},
               hello);
    if (std::visit([](const auto& kind) { return kind.letters; }, hello)) {
        json["letters"] = true;
    }
    return to_text(json);
}

tl::expected<Hello, Refusal> read_hello(std::string_view text) {
    try {
        const ParsedJson json = parse_json(text);
        const Fields fields{json};
        if (fields.has("version") && fields.integer("version", any_count) != version) {
            return tl::unexpected(
                Refusal{ErrorCode::bad_version,
                        fmt::format("This relay speaks version {} only.", version)});
        }
        return hello_from(fields);
    } catch (const BadData& bad) {
        return tl::unexpected(Refusal{ErrorCode::bad_request,
                                      fmt::format("The first message is wrong: {}.", bad.what())});
    }
}

std::string write(const Notice& notice) {
    return to_text(std::visit(
        Overloaded{
            [](const Hosted& n) {
                return with_unusual(
                    n, {{"relay", "hosted"}, {"room", n.room.text()}, {"key", n.key.text()}});
            },
            [](const Joined& n) {
                return with_unusual(n, {{"relay", "joined"},
                                        {"room", n.room.text()},
                                        {"key", n.key.text()},
                                        {"peer", name_of(n.peer)}});
            },
            [](const Resumed& n) {
                return with_unusual(
                    n, {{"relay", "resumed"}, {"room", n.room.text()}, {"peer", name_of(n.peer)}});
            },
            [](const PeerJoined& /*n*/) { return Json{{"relay", "peer_joined"}}; },
            [](const PeerBack& /*n*/) { return Json{{"relay", "peer_back"}}; },
            [](const PeerLeft& /*n*/) { return Json{{"relay", "peer_left"}}; },
            [](const PeerAway& n) {
                return Json{{"relay", "peer_away"}, {"grace_seconds", n.grace.count()}};
            },
            [](const Refusal& n) {
                Json json{{"relay", "error"}, {"code", name_of(n.code)}, {"message", n.message}};
                if (n.takes_no_watchers) {
                    json["watchers"] = false;
                }
                return json;
            }},
        notice));
}

std::optional<Notice> read_notice(std::string_view text) {
    return reading([text] { return notice_from(Fields{parse_json(text)}); }).value_or(std::nullopt);
}

}  // namespace control
}  // namespace noughts
