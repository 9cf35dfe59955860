#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "relay/rooms/byte_meter.hpp"
#include "relay/rooms/client.hpp"
#include "relay/rooms/limits.hpp"
#include "relay/rooms/token_bucket.hpp"
#include "relay/server/frame_scanner.hpp"
#include "relay/server/paced_socket.hpp"

namespace noughts::relay {

class Hub;

struct Message {
    std::string_view bytes;
    bool is_text = true;
};

// One socket, from its HTTP request to its close, or until a Download takes it over. Its pending
// handlers keep it alive.
class Connection final : public std::enable_shared_from_this<Connection>,
                         private PacedSocket::Owner {
public:
    Connection(Socket socket, Client client, Hub& hub);

    const Client& client() const { return client_; }
    bool is_open() const { return stage_ == Stage::hello || stage_ == Stage::seated; }
    ByteMeter& meter() { return meter_; }
    // The memory that its unfinished and queued messages take.
    std::size_t buffered_bytes() const;

    void start();
    void send(Message message);
    // While its first message waits for the disk. It stays on the roster until it reads on.
    void hold_reading() { is_held_ = true; }
    void read_on();

    // Gives up the seat, if it still has one, and closes politely.
    void close(beast::websocket::close_code status = beast::websocket::close_code::normal);
    void refuse(const control::Refusal& refusal);
    void refuse(control::ErrorCode code, std::string why) { refuse({code, std::move(why)}); }
    void refuse(Limit limit, control::ErrorCode code, std::string why);

    // Closes at once.
    void cut();

    void check_deadlines(Instant now);

private:
    enum class Stage : std::uint8_t { request, hello, seated, closing };

    // Freed after the upgrade, so that an idle player does not pay for it.
    struct Handshake {
        beast::flat_buffer buffer;
        http::request_parser<http::empty_body> parser;
    };

    Duration on_bytes(std::string_view bytes) override;
    void identify_client(const HttpRequest& request);
    void on_request(IoError error);
    void serve_file(const HttpRequest& request);
    void on_upgraded(IoError error);
    void answer_and_close(std::string_view response);
    void read();
    void on_read(IoError error, std::size_t size);
    void on_message(Message message);
    void gather(std::string_view chunk);
    // False if that broke a limit.
    bool count_frame();
    bool is_stalled() const;
    void write(Message message);
    void begin_closing();
    void linger();
    void finish();

    beast::websocket::stream<PacedSocket, false> websocket_;
    Hub* hub_;
    Client client_;
    Instant deadline_;  // of the hello, or of the close
    Instant last_heard_;
    TokenBucket rate_;
    ByteMeter meter_;
    FrameScanner frames_;
    Stage stage_ = Stage::request;
    bool is_held_ = false;
    bool pinged_ = false;
    bool was_slowed_ = false;
    std::unique_ptr<Handshake> handshake_;
    // Most messages fit the chunk and are forwarded from there. Longer ones are gathered.
    std::string gathered_;
    std::array<char, 256> chunk_{};
};

}  // namespace noughts::relay
