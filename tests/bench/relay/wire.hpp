#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace noughts::bench {

// A WebSocket client for short text messages on loopback. It is written on bare system calls,
// since a load generator has to be cheaper than the server that it measures.
class Wire {
public:
    explicit Wire(std::uint16_t port);
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire();

    int descriptor() const { return descriptor_; }
    void send(std::string_view text) const { send_frame(1, text); }

    // Reads once, waiting if there is nothing yet. Throws if the connection has ended.
    void fill();
    // The next whole message that has been read. Pings are answered on the way.
    std::optional<std::string> take();
    std::string receive();

private:
    void send_frame(int opcode, std::string_view payload) const;
    void send_bytes(std::string_view bytes) const;

    int descriptor_;
    std::string unread_;
};

}  // namespace noughts::bench
