#pragma once

#include <deque>
#include <functional>
#include <optional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "common/base/time.hpp"

namespace noughts::net {

// Connects a socket to the first of a name's addresses that answers. One that stays silent, as on
// a network with broken IPv6, holds the rest up only briefly.
class Connector {
public:
    using Address = boost::asio::ip::tcp::endpoint;
    using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp,
                                                    boost::asio::io_context::executor_type>;
    using Done = std::function<void(boost::system::error_code)>;

    explicit Connector(Socket& socket) : socket_(&socket) {}

    // There must be an address. This and the socket must last until `done` is called, which
    // closing the socket hastens.
    void connect(std::deque<Address> addresses, Done done);
    void update(Instant now);

private:
    void try_next(Done done);

    Socket* socket_;
    std::deque<Address> untried_;
    std::optional<Instant> trying_since_;
};

}  // namespace noughts::net
