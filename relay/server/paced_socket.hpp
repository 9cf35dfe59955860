#pragma once

#include <array>
#include <memory>
#include <string_view>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "common/base/time.hpp"
#include "relay/server/queued_socket.hpp"

namespace noughts::relay {

// A QueuedSocket whose owner sees every byte that is read, and says when the next read may begin.
// So no frame, and no part of a close, is read faster than the owner allows.
class PacedSocket : public QueuedSocket {
public:
    class Owner {
    public:
        // Returns how long to wait before the next read.
        virtual Duration on_bytes(std::string_view bytes) = 0;

    protected:
        ~Owner() = default;
    };

    PacedSocket(Socket socket, Owner& owner) : QueuedSocket(std::move(socket)), owner_(&owner) {}

    // `handler` must keep this alive. One piece makes a plain recv(), which is cheaper than
    // scattering.
    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        const asio::mutable_buffer buffer = beast::buffers_front(buffers);
        if (pause_ <= Duration{}) {
            read(buffer, std::forward<Handler>(handler));
            return;
        }
        // Made only now, so that a player at an ordinary pace does not pay for one.
        auto timer =
            std::make_unique<asio::steady_timer>(get_executor(), std::exchange(pause_, {}));
        asio::steady_timer& waiting = *timer;
        waiting.async_wait([this, buffer, timer = std::move(timer),
                            handler = std::forward<Handler>(handler)](IoError /*error*/) mutable {
            read(buffer, std::move(handler));
        });
    }

    // Declared so that Beast takes this for a synchronous stream. Nothing reads that way.
    template <class Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <class Buffers>
    std::size_t read_some(const Buffers& buffers, IoError& error);

    // Closing with input unread would reset the connection, and the client could lose our last
    // words. So this discards the input until the client closes too.
    template <class Handler>
    void async_linger(Handler handler) {
        // Shared, since nothing looks at it, and a relay has one thread.
        thread_local std::array<char, 4096> discarded;
        async_read_some(asio::buffer(discarded), [this, handler = std::move(handler)](
                                                     IoError error, std::size_t /*size*/) mutable {
            if (error) {
                handler();
            } else {
                async_linger(std::move(handler));
            }
        });
    }

    // Where a short read is trusted to have emptied the socket, an end of the stream that came with
    // the last bytes goes unseen. Call this now and then: when the reads have stopped, it looks
    // once, and wakes the pending read.
    void look_for_end() {
        const bool is_reading = std::exchange(has_read_, false);
        const bool has_gone_quiet = std::exchange(was_reading_, is_reading) && !is_reading;
        if (!trusts_short_reads || !has_gone_quiet) {
            return;
        }
        IoError error;
        char next = 0;
        next_layer().receive(asio::buffer(&next, 1), Socket::message_peek, error);
        if (error && error != asio::error::would_block) {
            std::ignore = next_layer().shutdown(Socket::shutdown_receive, error);
        }
    }

private:
    template <class Handler>
    void read(asio::mutable_buffer buffer, Handler&& handler) {
        next_layer().async_read_some(
            buffer, [this, data = buffer.data(), handler = std::forward<Handler>(handler)](
                        IoError error, std::size_t size) mutable {
                has_read_ = true;
                pause_ = error ? Duration{} : owner_->on_bytes({static_cast<char*>(data), size});
                handler(error, size);
            });
    }

    Owner* owner_;
    Duration pause_{};
    bool has_read_ = false;
    bool was_reading_ = false;
};

// The owner is to linger, once the WebSocket has told it why it ended.
template <class Handler>
void async_teardown(beast::role_type /*role*/, PacedSocket& socket, Handler&& handler) {
    socket.end_output();
    asio::post(socket.get_executor(), asio::append(std::forward<Handler>(handler), IoError{}));
}

}  // namespace noughts::relay
