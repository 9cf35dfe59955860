#pragma once

#include <optional>
#include <string>

#include "relay/rooms/client.hpp"
#include "relay/server/asio.hpp"
#include "relay/server/config.hpp"

namespace noughts::relay {

Network network_of(const asio::ip::address& address);
std::string to_string(const Network& network);
std::string to_string(const Tcp::endpoint& endpoint);

// The client as the proxy reports it, if a header is configured and holds an address.
std::optional<Network> forwarded_network(const HttpRequest& request, const Config& config);

}  // namespace noughts::relay
