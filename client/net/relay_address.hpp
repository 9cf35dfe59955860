#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/messages/room_code.hpp"

namespace noughts::net {

using Port = std::uint16_t;

// The error for an empty address.
inline constexpr std::string_view relay_not_configured = "Relay URL not configured";

struct RelayAddress {
    bool secure = false;
    std::string host;  // an IPv6 address has no brackets here
    Port port = 0;
    std::string path = "/";  // with its query, if any

    // Takes an address as people paste it. Without a scheme, a public name means wss://, and an
    // IP address, a local name or a port other than 443 means ws://.
    static Result<RelayAddress> parse(std::string_view text);

    std::string authority() const;
    std::string url() const;
    std::string target(const RoomCode& room) const;
    std::string invite(const RoomCode& room) const;

    bool operator==(const RelayAddress&) const = default;
};

struct Invite {
    RoomCode room;
    std::optional<RelayAddress> relay;

    // Finds an invite or a code in what was typed or pasted, which may be a whole chat message.
    static Result<Invite> find_in(std::string_view text);
};

}  // namespace noughts::net
