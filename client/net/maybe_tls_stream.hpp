#pragma once

#include <optional>
#include <string>

#include <boost/asio/any_completion_handler.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>

namespace noughts::net {

namespace asio = boost::asio;
namespace beast = boost::beast;

// A socket with TLS or without, so that one WebSocket type serves ws:// and wss://.
class MaybeTlsStream {
public:
    using executor_type = asio::io_context::executor_type;
    using Socket = asio::basic_stream_socket<asio::ip::tcp, executor_type>;
    using Tls = asio::ssl::stream<Socket&>;
    // One type for all of Beast's handlers, or TLS would be compiled anew for each.
    using Done = asio::any_completion_handler<void(boost::system::error_code, std::size_t)>;

    explicit MaybeTlsStream(asio::io_context& io) : socket_(io) {}

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& next_layer() { return socket_; }
    Tls& start_tls(asio::ssl::context& context) { return tls_.emplace(socket_, context); }

    template <class Buffers>
    void async_read_some(const Buffers& buffers, Done done) {
        read(beast::buffers_front(buffers), std::move(done));
    }

    template <class Buffers>
    void async_write_some(const Buffers& buffers, Done done) {
        outgoing_ = beast::buffers_to_string(buffers);
        write(std::move(done));
    }

private:
    void read(asio::mutable_buffer buffer, Done done) {
        if (tls_) {
            tls_->async_read_some(buffer, std::move(done));
        } else {
            socket_.async_read_some(buffer, std::move(done));
        }
    }

    void write(Done done) {
        if (tls_) {
            tls_->async_write_some(asio::buffer(outgoing_), std::move(done));
        } else {
            socket_.async_write_some(asio::buffer(outgoing_), std::move(done));
        }
    }

    Socket socket_;
    std::optional<Tls> tls_;
    std::string outgoing_;
};

// The WebSocket's own close has already marked the end, so TLS need not.
template <class Handler>
void async_teardown(beast::role_type role, MaybeTlsStream& stream, Handler&& handler) {
    beast::websocket::async_teardown(role, stream.next_layer(), std::forward<Handler>(handler));
}

}  // namespace noughts::net
