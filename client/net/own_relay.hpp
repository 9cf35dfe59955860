#pragma once

#include <memory>
#include <string>
#include <thread>

#include "client/net/relay_address.hpp"

namespace noughts::relay {
class Server;
}

namespace noughts::net {

// A relay inside the game, on a thread of its own, for hosting with no set-up.
class OwnRelay {
public:
    // Port 0 picks a free one.
    static Result<std::unique_ptr<OwnRelay>> start(const std::string& listen, Port port);

    OwnRelay(std::unique_ptr<relay::Server> server, const std::string& listen);
    OwnRelay(const OwnRelay&) = delete;
    OwnRelay& operator=(const OwnRelay&) = delete;
    ~OwnRelay();

    const std::string& listen() const { return listen_; }
    const RelayAddress& address_from_here() const { return from_here_; }
    const RelayAddress& address_for_others() const { return for_others_; }

private:
    std::unique_ptr<relay::Server> server_;
    std::string listen_;
    RelayAddress from_here_;
    RelayAddress for_others_;
    std::thread thread_;
};

}  // namespace noughts::net
