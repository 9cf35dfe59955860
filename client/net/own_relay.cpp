#include "client/net/own_relay.hpp"

#include "client/platform/system.hpp"
#include "relay/server/server.hpp"

namespace noughts::net {

Result<std::unique_ptr<OwnRelay>> OwnRelay::start(const std::string& listen, Port port) {
    auto server = relay::Server::listen(
        {.listen = listen, .port = port, .limits = {.max_connections = 64}, .metrics = false});
    if (!server) {
        return failure(server.error());
    }
    return std::make_unique<OwnRelay>(std::move(*server), listen);
}

OwnRelay::OwnRelay(std::unique_ptr<relay::Server> server, const std::string& listen)
    : server_(std::move(server)),
      listen_(listen),
      from_here_{.host = listen, .port = server_->port()},
      for_others_(from_here_),
      thread_([this] { server_->run(); }) {
    if (listen == "0.0.0.0" || listen == "::") {
        from_here_.host = "127.0.0.1";
        for_others_.host = platform::lan_address().value_or(from_here_.host);
    }
}

OwnRelay::~OwnRelay() {
    server_->stop();
    thread_.join();
}

}  // namespace noughts::net
