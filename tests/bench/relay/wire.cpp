#include "tests/bench/relay/wire.hpp"

#include <array>
#include <stdexcept>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <unistd.h>

namespace noughts::bench {

Wire::Wire(std::uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const int on = 1;
    const timeval timeout{10, 0};
    // Closing with a reset leaves no TIME_WAIT, which would use up the ports.
    const linger reset{1, 0};
    setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(descriptor_, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        throw std::runtime_error(
            "cannot connect; the benchmark needs 18,100 descriptors (ulimit -Hn)");
    }
    send_bytes(
        "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: bm91Z2h0cyBiZW5jaG1hcg==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    while (unread_.find("\r\n\r\n") == std::string::npos) {
        fill();
    }
    unread_.erase(0, unread_.find("\r\n\r\n") + 4);
}

Wire::~Wire() {
    close(descriptor_);
}

void Wire::send_bytes(std::string_view bytes) const {
    if (::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
        throw std::runtime_error("the relay closed a connection");
    }
}

void Wire::send_frame(int opcode, std::string_view payload) const {
    // Not zero, which a server could skip.
    constexpr std::string_view mask = "mask";
    std::string frame{static_cast<char>(0x80 | opcode),
                      static_cast<char>(0x80 | std::min<std::size_t>(payload.size(), 126))};
    if (payload.size() >= 126) {
        frame += {static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
    }
    const std::size_t start = frame.append(mask).size();
    frame += payload;
    for (std::size_t i = 0; i < payload.size(); ++i) {
        frame[start + i] = static_cast<char>(payload[i] ^ mask[i % 4]);
    }
    send_bytes(frame);
}

void Wire::fill() {
    std::array<char, 2048> chunk;
    const ssize_t size = recv(descriptor_, chunk.data(), chunk.size(), 0);
    if (size <= 0) {
        throw std::runtime_error("the relay closed a connection, or did not answer");
    }
    unread_.append(chunk.data(), size);
}

std::optional<std::string> Wire::take() {
    constexpr int ping = 9;
    constexpr int pong = 10;
    while (unread_.size() >= 2) {
        const auto byte = [this](std::size_t at) -> std::size_t {
            return static_cast<unsigned char>(unread_[at]);
        };
        const std::size_t header = byte(1) < 126 ? 2 : 4;
        if (unread_.size() < header) {
            break;
        }
        const std::size_t size = header == 2 ? byte(1) : byte(2) * 256 + byte(3);
        if (unread_.size() < header + size) {
            break;
        }
        const bool is_ping = (byte(0) & 15U) == ping;
        std::string payload = unread_.substr(header, size);
        unread_.erase(0, header + size);
        if (!is_ping) {
            return payload;
        }
        send_frame(pong, payload);
    }
    return std::nullopt;
}

std::string Wire::receive() {
    while (true) {
        if (auto message = take()) {
            return *message;
        }
        fill();
    }
}

}  // namespace noughts::bench
