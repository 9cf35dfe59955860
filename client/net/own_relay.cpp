#include "client/net/own_relay.hpp"

#include <thread>

#include "client/platform/system.hpp"
#include "relay/server/page_folder.hpp"
#include "relay/server/server.hpp"

namespace noughts::net {
namespace {

OwnRelay::Addresses addresses_of(const std::string& listen, Port port) {
    const RelayAddress exact{.host = listen, .port = port};
    OwnRelay::Addresses addresses{listen, exact, exact};
    if (listen == "0.0.0.0" || listen == "::") {
        addresses.from_here.host = "127.0.0.1";
        addresses.for_others.host = platform::lan_address().value_or(addresses.from_here.host);
    }
    addresses.is_on_network =
        !addresses.for_others.host.starts_with("127.") && addresses.for_others.host != "::1";
    return addresses;
}

class ThreadRelay final : public OwnRelay {
public:
    ThreadRelay(std::unique_ptr<relay::Server> server, const std::string& listen)
        : server_(std::move(server)),
          addresses_(addresses_of(listen, server_->port())),
          thread_([this] { server_->run(); }) {}

    ThreadRelay(const ThreadRelay&) = delete;
    ThreadRelay& operator=(const ThreadRelay&) = delete;

    ~ThreadRelay() override {
        server_->stop();
        thread_.join();
    }

    const Addresses& addresses() const override { return addresses_; }
    bool has_other_rooms() const override { return server_->rooms_in_use() > 1; }

private:
    std::unique_ptr<relay::Server> server_;
    Addresses addresses_;
    std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<OwnRelay>> start_own_relay(const std::string& listen, Port port) {
    // It goes when its host does, so no game can wait there.
    auto server = relay::Server::listen(
        {.listen = listen,
         .port = port,
         .limits = {.max_connections = 256, .max_per_address = 64, .keep_days = 0},
         .metrics = false,
         .web_root = relay::built_or_installed_page()});
    if (!server) {
        return failure(server.error());
    }
    return std::make_unique<ThreadRelay>(std::move(*server), listen);
}

}  // namespace noughts::net
