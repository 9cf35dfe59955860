#pragma once

#include "client/net/relay_address.hpp"
#include "client/net/trouble.hpp"

namespace noughts::net {

// Why an online game is over.
struct Ending {
    enum class Kind : std::uint8_t {
        left,
        opponent_left,
        opponent_left_meanwhile,
        opponent_gave_way,  // by losing a claim, after which the winner wants another guest
        watched_room_closed,
        opponent_timed_out,
        unreachable,
        relay_lost,  // nobody has closed the room, so the ticket still opens it
        no_such_room,
        room_full,
        room_full_and_private,
        room_closed,
        not_watchable,
        relay_lacks_watchers,
        replaced,
        refused,
        opponent_is_newer,
        opponent_is_older,
        watched_game_is_newer,
    };

    Kind kind;
    RelayAddress relay;
    RoomCode room;
    // The last that the link had, with the relay's own words if it refused.
    Trouble trouble;

    bool is_failure() const { return kind >= Kind::opponent_timed_out; }
    bool operator==(const Ending&) const = default;
};

}  // namespace noughts::net
