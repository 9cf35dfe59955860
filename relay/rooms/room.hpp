#pragma once

#include <array>
#include <optional>

#include "common/messages/control.hpp"
#include "relay/rooms/client.hpp"

namespace noughts::relay {

struct Room {
    struct Place {
        control::Presence presence = control::Presence::none;
        Client client{};  // the last to sit here
        // Away: when the seat is given up. None: when the wait for a guest ends.
        Instant deadline;
    };

    RoomCode code;
    RoomKey key;
    std::optional<RoomKey> guest_token;
    std::array<Place, 2> places{};
    // A closed room lingers only to tell a player who was away.
    bool closed = false;
    // Re-created past a budget. Finding it costs a failure, or a guesser could open each guess
    // first, and never miss.
    bool is_unpaid = false;
    // Empty until its host has sat down.
    std::optional<bool> is_watchable;
    // Whose count it is on, while nobody is connected.
    std::optional<Network> held_for;

    Place& operator[](control::Seat seat) { return places[static_cast<std::size_t>(seat)]; }
    const Place& operator[](control::Seat seat) const {
        return places[static_cast<std::size_t>(seat)];
    }
    bool is_here(control::Seat seat) const {
        return (*this)[seat].presence == control::Presence::here;
    }
    bool is_empty() const {
        return !is_here(control::Seat::host) && !is_here(control::Seat::guest);
    }
    bool has_guest() const {
        return (*this)[control::Seat::guest].presence != control::Presence::none;
    }
};

}  // namespace noughts::relay
