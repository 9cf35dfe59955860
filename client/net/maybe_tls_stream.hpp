#pragma once

#include <optional>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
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

    explicit MaybeTlsStream(asio::io_context& io) : socket_(io) {}

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& next_layer() { return socket_; }
    Tls& start_tls(asio::ssl::context& context) { return tls_.emplace(socket_, context); }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        if (tls_) {
            tls_->async_read_some(buffers, std::forward<Handler>(handler));
        } else {
            socket_.async_read_some(buffers, std::forward<Handler>(handler));
        }
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        if (tls_) {
            tls_->async_write_some(buffers, std::forward<Handler>(handler));
        } else {
            socket_.async_write_some(buffers, std::forward<Handler>(handler));
        }
    }

private:
    Socket socket_;
    std::optional<Tls> tls_;
};

// The WebSocket's own close has already marked the end, so TLS need not.
template <class Handler>
void async_teardown(beast::role_type role, MaybeTlsStream& stream, Handler&& handler) {
    beast::websocket::async_teardown(role, stream.next_layer(), std::forward<Handler>(handler));
}

}  // namespace noughts::net
