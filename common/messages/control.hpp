#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/base/names.hpp"
#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "common/messages/room_code.hpp"

// What a client and the relay say to each other. Specified in proto/relay.md.
namespace noughts::control {

inline constexpr int version = 1;
inline constexpr std::size_t max_message_bytes = std::size_t{64} * 1024;
inline constexpr Seconds default_grace{300};
inline constexpr Seconds ping_after{10};
inline constexpr Seconds give_up_after{30};

enum class Seat : std::uint8_t { host, guest };
enum class Presence : std::uint8_t { here, away, none };
enum class ErrorCode : std::uint8_t {
    bad_request,
    bad_version,
    bad_key,
    room_full,
    room_closed,
    shutting_down,
    too_fast,
    too_many,
    room_taken,
    no_such_room,
    replaced,
    not_watchable,
};

constexpr Seat other(Seat seat) {
    return seat == Seat::host ? Seat::guest : Seat::host;
}

struct Host {
    std::optional<RoomCode> room;
    bool watchers = false;
    bool letters = false;
};
struct Join {
    RoomCode room;
    std::optional<RoomKey> token;
    bool letters = false;
};
struct Resume {
    RoomCode room;
    RoomKey key;
    Seat seat;
    bool waiting = false;
    bool watchers = false;
    bool letters = false;
};
using Hello = std::variant<Host, Join, Resume>;

// In each of these three, `keep_days` is 0 unless letters were asked for, and the relay keeps them.
struct Hosted {
    RoomCode room;
    RoomKey key;
    Seconds grace = default_grace;
    bool has_page = false;
    bool is_watchable = false;
    int keep_days = 0;
};
struct Joined {
    RoomCode room;
    RoomKey key;
    Presence peer;
    Seconds grace = default_grace;
    bool has_page = false;
    int keep_days = 0;
};
struct Resumed {
    RoomCode room;
    Presence peer;
    Seconds grace = default_grace;
    bool has_page = false;
    bool is_watchable = false;
    int keep_days = 0;
};
struct PeerJoined {};
struct PeerBack {};
struct PeerLeft {};
struct PeerAway {
    Seconds grace;
};
struct Refusal {
    ErrorCode code;
    std::string message;
    // With `room_full`, for a client that asked for letters.
    bool takes_no_watchers = false;
};
using Notice =
    std::variant<Hosted, Joined, Resumed, PeerJoined, PeerBack, PeerLeft, PeerAway, Refusal>;

inline constexpr std::string_view leave = R"({"relay":"leave"})";
// From a host who may open the room again, so that its watchers wait for that.
inline constexpr std::string_view leave_to_reopen = R"({"relay":"leave","may_reopen":true})";

// For a browser, which can neither send a WebSocket ping nor see a pong.
inline constexpr std::string_view ping = R"({"relay":"ping"})";
inline constexpr std::string_view pong = R"({"relay":"pong"})";

// For a text message. Binary messages are always the peers' own.
constexpr bool is_control(std::string_view text) {
    return text.starts_with(R"({"relay":)");
}

bool is_leave(std::string_view text);
bool may_reopen(std::string_view leave_message);
bool is_ping(std::string_view text);

std::string write(const Hello& hello);
tl::expected<Hello, Refusal> read_hello(std::string_view text);

std::string write(const Notice& notice);

// Empty for a notice that is unknown or unreadable: clients ignore those.
std::optional<Notice> read_notice(std::string_view text);

}  // namespace noughts::control

namespace noughts {

template <>
inline constexpr auto names_of<control::Seat> = names("host", "guest");
template <>
inline constexpr auto names_of<control::Presence> = names("here", "away", "none");
template <>
inline constexpr auto names_of<control::ErrorCode> =
    names("bad_request", "bad_version", "bad_key", "room_full", "room_closed", "shutting_down",
          "too_fast", "too_many", "room_taken", "no_such_room", "replaced", "not_watchable");

class Fields;

// These throw BadData, and never quote what they were given.
RoomCode read_room_code(const Fields& fields);
RoomKey read_room_key(const Fields& fields, std::string_view name);

}  // namespace noughts
