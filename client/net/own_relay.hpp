#pragma once

#include <memory>
#include <string>

#include "client/net/relay_address.hpp"

namespace noughts::net {

// A relay inside the game, for hosting with no set-up. It runs until it is destroyed.
class OwnRelay {
public:
    struct Addresses {
        std::string listen;
        RelayAddress from_here;
        RelayAddress for_others;
        // False if `for_others` works only on this computer.
        bool is_on_network = true;
    };

    virtual ~OwnRelay() = default;

    virtual const Addresses& addresses() const = 0;
    // Whether others are playing through it, beside its host's own room.
    virtual bool has_other_rooms() const = 0;
};

// On a thread of its own. Port 0 picks a free one.
Result<std::unique_ptr<OwnRelay>> start_own_relay(const std::string& listen, Port port);

}  // namespace noughts::net
