#pragma once

#include <optional>

#include "client/net/relay_address.hpp"
#include "client/net/role.hpp"
#include "common/messages/control.hpp"

namespace noughts::net {

// What it takes to get a seat, or to get it back.
struct Ticket {
    RelayAddress relay;
    Role role;
    // A host proposes a new code with each try, until it has a key.
    RoomCode room;
    std::optional<RoomKey> key;
    // Until a guest has the key, this gets it a seat that the relay has already given it.
    std::optional<RoomKey> token;
    // Whether the other player has ever been heard from. For a watcher: whether it has had a place.
    bool has_met = false;
    // Whether a relay has ever offered to keep letters for this seat.
    bool has_letters = false;

    bool operator==(const Ticket&) const = default;
};

}  // namespace noughts::net
