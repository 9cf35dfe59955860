#pragma once

#include <map>
#include <memory>
#include <optional>
#include <random>

#include "relay/rooms/reception.hpp"
#include "relay/server/config.hpp"
#include "relay/server/connection.hpp"
#include "relay/server/download.hpp"
#include "relay/server/roster.hpp"
#include "relay/server/static_files.hpp"
#include "relay/system/system.hpp"

namespace noughts::relay {

// Joins connections to the room logic: admits them, reports what they do and carries out orders.
class Hub {
public:
    // `post` runs a function on the hub's thread.
    Hub(Config config, StaticFiles files, LetterStore::Post post);

    const Config& config() const { return config_; }
    const Limits& limits() const { return config_.limits; }
    const StaticFiles& files() const { return files_; }
    bool has_page() const { return !files_.empty(); }
    Metrics& metrics() { return metrics_; }
    Gauges gauges() const {
        return {roster_.players().total(), rooms_.count(), rooms_.held_count(),
                rooms_.mailboxes().count(), rooms_.mailboxes().bytes()};
    }
    bool empty() const { return roster_.empty() && downloads_.empty(); }

    void adopt(Socket socket);
    void sweep(Instant now);
    // Those that it has not told by the deadline see their connection drop.
    void shut_down(Instant deadline);

    // What a connection reports, in this order.
    void admit(Connection& connection);
    void hello(Connection& connection, Message message);
    void message(Connection& connection, Message message);
    void unseat(const Connection& connection);
    void forget(const Connection& connection);

    // Players count against a download, but no download counts against a player.
    std::optional<Limit> limit_on_download(const Client& client) const;
    void start_download(Socket socket, Client client, Reply reply);
    void forget(const Download& download);
    // Players may be waiting for them.
    void free_descriptors();

    ByteMeter meter_for(const Network& network) {
        return meters_.for_connection_from(network, Clock::now());
    }
    // Behind a proxy, a socket's address is not its client's.
    ByteMeter meter_for_socket_from(const Network& network) {
        return config_.address_header.empty() ? meter_for(network)
                                              : meters_.for_unknown_address(Clock::now());
    }
    // A connection's buffers have grown by so much.
    void note_buffered(std::size_t bytes);

    void note_limit(const Client& client, Limit limit);
    void note_error(const Connection& connection, control::ErrorCode code);

    template <class... Args>
    void log(fmt::format_string<Args...> format, Args&&... args) const {
        if (config_.log) {
            config_.log(fmt::format(format, std::forward<Args>(args)...));
        }
    }

private:
    void seat(Connection& connection, const control::Hello& hello);
    void keep(const Connection& connection, std::string letter);
    void forward(Connection& from, Message message);
    void carry_out(const Orders& orders);
    void log_event(std::string_view event, const Connection& connection) const;

    Config config_;
    StaticFiles files_;
    Metrics metrics_;
    // The default device may be the processor's generator; this is the system's.
    std::random_device entropy_{secure_random_token()};
    Rooms rooms_{config_.limits, metrics_, config_.store.get()};
    Reception reception_;
    ByteMeters meters_{config_.limits};
    Roster roster_{config_.limits};
    std::map<ConnectionId, std::shared_ptr<Download>> downloads_;
    Census downloaders_;
    std::uint64_t last_id_ = 0;
    bool shutting_down_ = false;
};

}  // namespace noughts::relay
