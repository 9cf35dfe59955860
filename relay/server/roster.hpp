#pragma once

#include <memory>
#include <optional>
#include <set>
#include <unordered_map>

#include "relay/rooms/client.hpp"
#include "relay/rooms/limits.hpp"
#include "relay/server/connection.hpp"

namespace noughts::relay {

// Every connection, counted against the limits. One is a stranger until its WebSocket is admitted,
// and again while it closes. When sockets run short, the strangers that came first give way, so
// silent sockets keep nobody out.
class Roster {
public:
    explicit Roster(const Limits& limits) : limits_(&limits) {}

    bool empty() const { return entries_.empty(); }
    const Census& players() const { return players_; }
    bool has(ConnectionId id) const { return entries_.contains(id); }
    Connection& at(ConnectionId id) const { return *entries_.at(id).connection; }

    template <class Visit>
    void for_each(Visit visit) const {
        for (const auto& [id, entry] : entries_) {
            visit(*entry.connection);
        }
    }

    // A client over a limit gets as far as the upgrade, so that it can be told why. That courtesy
    // has a bound of its own.
    bool has_too_many_sockets() const;
    bool has_too_many_sockets_from(const Network& network) const;
    void add(std::shared_ptr<Connection> connection);
    void remove(ConnectionId id);

    // Makes it a player, or names the limit that stands in the way.
    std::optional<Limit> admit(const Client& client);
    void dismiss(const Client& client);

    void cut_oldest_strangers(std::size_t count);
    std::size_t stranger_count() const { return strangers_.size(); }

    // Once the buffers of all connections may have outgrown their limit: the largest, whose loss
    // would bring them back under it.
    std::vector<Connection*> hoarders_after(std::size_t bytes_buffered);

private:
    struct Entry {
        std::shared_ptr<Connection> connection;
        Network socket_network;
        bool is_player = false;
    };

    const Limits* limits_;
    std::unordered_map<ConnectionId, Entry> entries_;
    std::set<ConnectionId> strangers_;
    Census sockets_;
    Census players_;
    std::size_t buffered_since_count_ = 0;
};

}  // namespace noughts::relay
