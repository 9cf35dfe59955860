#include "relay/server/hub.hpp"

#include "common/messages/letters.hpp"
#include "relay/server/address.hpp"

namespace noughts::relay {
namespace {

void send_away(Connection& connection) {
    connection.refuse(control::ErrorCode::shutting_down, "The relay is shutting down.");
}

}  // namespace

Hub::Hub(Config config, StaticFiles files, LetterStore::Post post)
    : config_(std::move(config)),
      files_(std::move(files)),
      reception_(config_.limits, [this] { return entropy_(); }, metrics_, rooms_) {
    if (config_.store) {
        for (const Mailbox& box : config_.store->start(std::move(post))) {
            rooms_.mailboxes().restore(box);
        }
    }
}

void Hub::adopt(Socket socket) {
    IoError error;
    const Network network = network_of(socket.remote_endpoint(error).address());
    if (error) {
        return;
    }
    // Behind a proxy, all sockets come from one address.
    if (config_.address_header.empty() && roster_.has_too_many_sockets_from(network)) {
        metrics_.count(Limit::per_address);
        return;
    }
    if (roster_.has_too_many_sockets()) {
        metrics_.count(Limit::connections);
        roster_.cut_oldest_strangers(1);
    }
    const Client client{ConnectionId{++last_id_}, network};
    const auto connection = std::make_shared<Connection>(std::move(socket), client, *this);
    roster_.add(connection);
    connection->start();
}

void Hub::admit(Connection& connection) {
    if (shutting_down_) {
        send_away(connection);
    } else if (const auto limit = roster_.admit(connection.client())) {
        connection.refuse(*limit, control::ErrorCode::too_many,
                          limit == Limit::connections
                              ? "The relay is full."
                              : "There are too many connections from your address.");
    }
}

void Hub::hello(Connection& connection, Message message) {
    if (!message.is_text) {
        connection.refuse(control::ErrorCode::bad_request, "The first message must be text.");
    } else if (const auto watch = control::read_watch(message.bytes)) {
        carry_out(reception_.watch(connection.client(), *watch, Clock::now()));
        log_event("watch", connection);
    } else if (const auto hello = control::read_hello(message.bytes); !hello) {
        connection.refuse(hello.error().code, hello.error().message);
    } else if (rooms_.mailboxes().load_for(*hello,
                                           [this, id = connection.client().id, hello = *hello] {
                                               Connection& waiting = roster_.at(id);
                                               if (waiting.is_open()) {
                                                   seat(waiting, hello);
                                               }
                                               waiting.read_on();
                                           })) {
        connection.hold_reading();
    } else {
        seat(connection, *hello);
    }
}

void Hub::seat(Connection& connection, const control::Hello& hello) {
    carry_out(reception_.hello(connection.client(), hello, Clock::now()));
    constexpr std::array events{"host", "join", "resume"};
    log_event(events[hello.index()], connection);
}

void Hub::message(Connection& connection, Message message) {
    if (!message.is_text || !control::is_control(message.bytes)) {
        forward(connection, message);
    } else if (auto letter = control::read_keep(message.bytes)) {
        *letter ? keep(connection, std::move((*letter)->text)) : connection.refuse(letter->error());
    } else if (control::is_ping(message.bytes)) {
        connection.send({control::pong});
    } else if (control::is_leave(message.bytes)) {
        log_event("leave", connection);
        carry_out(
            rooms_.leave(connection.client().id, Clock::now(), control::may_reopen(message.bytes)));
        connection.close();
    } else if (const auto allow = control::read_allow_watchers(message.bytes)) {
        carry_out(rooms_.allow_watchers(connection.client().id, allow->allowed));
    }
}

void Hub::keep(const Connection& connection, std::string letter) {
    const ConnectionId id = connection.client().id;
    rooms_.keep(id, std::move(letter), Clock::now(), [this, id](bool is_kept) {
        if (roster_.has(id)) {
            roster_.at(id).send({control::write(control::Kept{is_kept})});
        }
    });
}

// The other player first, so that no watcher holds a move up.
void Hub::forward(Connection& from, Message message) {
    const auto send_to = [&](ConnectionId to) {
        metrics_.count_forwarded(message.bytes.size());
        roster_.at(to).send(message);
    };
    if (const auto peer = rooms_.peer_of(from.client().id)) {
        send_to(*peer);
    }
    // A copy, since a watcher that has stopped reading is dropped on the way.
    const auto audience = rooms_.audience_of(from.client().id);
    for (const ConnectionId watcher : std::vector(audience.begin(), audience.end())) {
        from.meter().count_against_address(message.bytes.size(), Clock::now());
        send_to(watcher);
    }
}

void Hub::unseat(const Connection& connection) {
    const Client& client = connection.client();
    roster_.dismiss(client);
    if (!shutting_down_) {
        log_event("drop", connection);
        carry_out(rooms_.dropped(client.id, Clock::now()));
    }
}

void Hub::forget(const Connection& connection) {
    roster_.remove(connection.client().id);
}

std::optional<Limit> Hub::limit_on_download(const Client& client) const {
    if (exceeds(roster_.players().total() + downloaders_.total() + 1, limits().max_connections)) {
        return Limit::connections;
    }
    if (exceeds(roster_.players().of(client.network) + downloaders_.of(client.network) + 1,
                limits().max_per_address)) {
        return Limit::per_address;
    }
    return std::nullopt;
}

void Hub::start_download(Socket socket, Client client, Reply reply) {
    const auto download =
        std::make_shared<Download>(std::move(socket), client, std::move(reply), *this);
    downloads_.emplace(client.id, download);
    downloaders_.add(client.network);
    download->start();
}

void Hub::forget(const Download& download) {
    downloaders_.remove(download.client().network);
    downloads_.erase(download.client().id);
}

void Hub::free_descriptors() {
    roster_.cut_oldest_strangers(roster_.stranger_count() / 2);
    if (!downloads_.empty()) {
        downloads_.begin()->second->cut();
    }
}

void Hub::note_buffered(std::size_t bytes) {
    for (Connection* hoarder : roster_.hoarders_after(bytes)) {
        note_limit(hoarder->client(), Limit::buffered);
        hoarder->cut();
    }
}

void Hub::sweep(Instant now) {
    for (const auto& [id, download] : downloads_) {
        download->check_deadlines(now);
    }
    roster_.for_each([now](Connection& connection) { connection.check_deadlines(now); });
    meters_.forget_rested(now);
    reception_.forget_rested(now);
    if (!shutting_down_) {
        carry_out(rooms_.expire(now));
    }
}

void Hub::shut_down(Instant deadline) {
    log("shutting_down connections={}", roster_.players().total());
    shutting_down_ = true;
    for (const auto& [id, download] : downloads_) {
        download->cut();
    }
    roster_.for_each([deadline](Connection& connection) {
        if (Clock::now() >= deadline) {
            return;
        }
        if (connection.is_open()) {
            send_away(connection);
        } else {
            connection.cut();
        }
    });
}

void Hub::carry_out(const Orders& orders) {
    for (const Order& order : orders) {
        Connection& connection = roster_.at(order.to);
        if (const auto* refusal = order.get_if<control::Refusal>()) {
            connection.refuse(*refusal);
            continue;
        }
        connection.send({order.text(has_page())});
        if (order.is_final()) {
            connection.close();
        }
    }
}

void Hub::note_limit(const Client& client, Limit limit) {
    metrics_.count(limit);
    log("limit name={} address={}", name_of(limit), to_string(client.network));
}

void Hub::note_error(const Connection& connection, control::ErrorCode code) {
    metrics_.count(code);
    if (!shutting_down_) {
        log("error code={} address={}", name_of(code), to_string(connection.client().network));
    }
}

void Hub::log_event(std::string_view event, const Connection& connection) const {
    if (const auto room = rooms_.room_of(connection.client().id)) {
        log("{} room={} address={}", event, room->text(), to_string(connection.client().network));
    }
}

}  // namespace noughts::relay
