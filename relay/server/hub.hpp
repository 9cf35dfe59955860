#pragma once

#include <memory>
#include <random>
#include <unordered_map>

#include "relay/rooms/rooms.hpp"
#include "relay/server/config.hpp"
#include "relay/server/connection.hpp"

namespace noughts::relay {

// Joins connections to the room logic: admits them, reports what they do and carries out orders.
class Hub {
public:
    explicit Hub(Config config);

    const Config& config() const { return config_; }
    const Limits& limits() const { return config_.limits; }
    Metrics& metrics() { return metrics_; }
    Gauges gauges() const { return {players_.total(), rooms_.count(), rooms_.held_count()}; }
    bool empty() const { return connections_.empty(); }

    void adopt(Socket socket);
    void sweep(Instant now);
    void shut_down();

    // What a connection reports, in this order.
    void admit(Connection& connection);
    void hello(Connection& connection, Message message);
    void message(Connection& connection, Message message);
    void unseat(const Connection& connection);
    void forget(const Connection& connection);

    void note_limit(const Connection& connection, Limit limit);
    void note_error(const Connection& connection, control::ErrorCode code);

    template <class... Args>
    void log(fmt::format_string<Args...> format, Args&&... args) const {
        if (config_.log) {
            config_.log(fmt::format(format, std::forward<Args>(args)...));
        }
    }

private:
    struct Entry {
        std::shared_ptr<Connection> connection;
        Network socket_network;
        bool admitted = false;
    };

    void carry_out(const Orders& orders);
    void log_event(std::string_view event, const Connection& connection) const;

    Config config_;
    Metrics metrics_;
    // The default device may be the processor's generator; this is the system's.
    std::random_device entropy_{"/dev/urandom"};
    Rooms rooms_;
    std::unordered_map<ConnectionId, Entry> connections_;
    Census sockets_;
    Census players_;
    std::uint64_t last_id_ = 0;
    bool shutting_down_ = false;
};

}  // namespace noughts::relay
