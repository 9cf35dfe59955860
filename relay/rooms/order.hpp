#pragma once

#include <string>
#include <variant>
#include <vector>

#include "common/messages/watching.hpp"
#include "relay/rooms/client.hpp"

namespace noughts::relay {

// It goes out as an ordinary message.
struct Letter {
    std::string text;
};

struct Order {
    ConnectionId to;
    std::variant<control::Notice, control::WatchNotice, Letter> notice;

    template <class Kind>
    const Kind* get_if() const {
        return std::get_if<Kind>(std::get_if<control::Notice>(&notice));
    }
    // Whether the connection is to be closed after the notice. It has already lost its seat.
    bool is_final() const {
        return get_if<control::Refusal>() != nullptr || get_if<control::PeerLeft>() != nullptr;
    }
    // As it goes on the wire, from a relay that may have a page.
    std::string text(bool has_page = false) const;
};
using Orders = std::vector<Order>;

}  // namespace noughts::relay
