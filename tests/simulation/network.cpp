#include "tests/simulation/network.hpp"

#include "common/messages/letters.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {

class Network::WireTransport final : public net::Transport {
public:
    WireTransport(Network& network, int owner) : network_(&network), owner_(owner) {}
    WireTransport(const WireTransport&) = delete;
    WireTransport& operator=(const WireTransport&) = delete;
    ~WireTransport() override { hang_up(); }

    void dial(const net::RelayAddress& /*relay*/, const RoomCode& /*room*/) override {
        hang_up();
        wire_ = network_->connect();
        wire_->owner = owner_;
    }

    void hang_up() override {
        put(std::nullopt);
        wire_.reset();
    }

    void send(std::string text) override { put(std::move(text)); }

    std::vector<net::TransportEvent> poll(Instant now) override {
        std::vector<net::TransportEvent> events;
        for (; wire_ && now >= network_->held_to_[owner_] && !wire_->to_client.empty() &&
               wire_->to_client.front().at <= now;
             wire_->to_client.pop_front()) {
            events.push_back(wire_->to_client.front().what);
        }
        return events;
    }

private:
    void put(std::optional<std::string> what) {
        if (wire_ && !wire_->is_broken) {
            wire_->to_relay.push_back({network_->after_a_leg(), std::move(what)});
        }
    }

    Network* network_;
    int owner_;
    std::shared_ptr<Wire> wire_;
};

Network::Network(Seed seed) : random_(seed) {
    forget_rooms();
}

std::unique_ptr<net::Transport> Network::make_transport(int owner) {
    return std::make_unique<WireTransport>(*this, owner);
}

std::shared_ptr<Network::Wire> Network::connect() {
    auto wire = std::make_shared<Wire>();
    if (now_ < relay_back_at_) {
        wire->to_client.push_back(
            {after_up_to(200), net::Closed{{net::Trouble::Kind::waking, "502"}}});
    } else {
        wire->to_client.push_back({after_up_to(200), net::Opened{}});
        wires_[relay::ConnectionId{++last_id_}] = wire;
    }
    return wire;
}

void Network::pass(Duration time) {
    now_ += time;
    for (const auto& [id, wire] : decltype(wires_){wires_}) {
        for (; wires_.contains(id) && now_ >= held_from_[wire->owner] && !wire->to_relay.empty() &&
               wire->to_relay.front().at <= now_;
             wire->to_relay.pop_front()) {
            if (const auto& text = wire->to_relay.front().what) {
                deliver(id, *wire, *text);
            } else {
                wires_.erase(id);
                carry_out(relay_->rooms.dropped(id, now_));
            }
        }
    }
    relay_->reception.forget_rested(now_);
    carry_out(relay_->rooms.expire(now_));
}

void Network::deliver(relay::ConnectionId id, Wire& wire, const std::string& text) {
    if (const auto watch = control::read_watch(text)) {
        wire.has_greeted = true;
        carry_out(relay_->reception.watch({id}, *watch, now_));
    } else if (!std::exchange(wire.has_greeted, true)) {
        wire.hello = control::read_hello(text).value();
        carry_out(relay_->reception.hello({id}, *wire.hello, now_));
    } else if (const auto allow = control::read_allow_watchers(text)) {
        carry_out(relay_->rooms.allow_watchers(id, allow->allowed));
    } else if (const auto keep = control::read_keep(text)) {
        relay_->rooms.keep(id, keep->value().text, now_, [this, id](bool is_kept) {
            send(id, net::Received{control::write(control::Kept{is_kept})});
        });
    } else if (control::is_ping(text)) {
        send(id, net::Received{std::string{control::pong}});
    } else if (control::is_control(text)) {
        carry_out(relay_->rooms.leave(id, now_, control::may_reopen(text)));
    } else {
        snapshots_ += text.starts_with(R"({"type":"snapshot")") ? 1 : 0;
        if (const auto peer = relay_->rooms.peer_of(id)) {
            send(*peer, net::Received{text});
        }
        for (const relay::ConnectionId watcher : relay_->rooms.audience_of(id)) {
            send(watcher, net::Received{text});
        }
    }
}

void Network::send(relay::ConnectionId id, net::TransportEvent event) {
    if (const auto found = wires_.find(id); found != wires_.end() && !found->second->is_broken) {
        found->second->to_client.push_back({after_a_leg(), std::move(event)});
    }
}

void Network::carry_out(const relay::Orders& orders) {
    for (const relay::Order& order : orders) {
        send(order.to, net::Received{order.text()});
        if (order.is_final()) {
            send(order.to, net::Closed{});
            wires_.erase(order.to);
        }
    }
}

void Network::break_wire(Wire& wire) {
    if (!std::exchange(wire.is_broken, true)) {
        wire.to_relay = {{after_up_to(random_.percent(50) ? 100 : 10'000), std::nullopt}};
        wire.to_client = {{after_up_to(random_.percent(80) ? 100 : 5000), net::Closed{}}};
    }
}

void Network::break_a_wire() {
    if (!wires_.empty()) {
        break_wire(
            *std::next(wires_.begin(), random_.below(static_cast<int>(wires_.size())))->second);
    }
}

void Network::forget_rooms(const relay::Limits& limits) {
    relay_ = std::make_unique<Relay>(limits, seeded_entropy(random_.next()));
}

void Network::stop_relay() {
    for (const auto& [id, wire] : std::exchange(wires_, {})) {
        break_wire(*wire);
    }
    forget_rooms();
    relay_back_at_ = Instant::max();
}

void Network::restart_relay(const relay::Limits& limits) {
    stop_relay();
    forget_rooms(limits);
    relay_back_at_ = after_up_to(3000);
}

void Network::restart_relay_with_its_letters() {
    for (const auto& [id, wire] : std::exchange(wires_, {})) {
        break_wire(*wire);
        carry_out(relay_->rooms.dropped(id, now_));
    }
}

void Network::fail_over() {
    restart_relay_with_its_letters();
    std::swap(relay_, spare_);
    if (!relay_) {
        forget_rooms();
    }
}

bool Network::has_seated_guest() const {
    return std::ranges::any_of(
        wires_, [this](const auto& wire) { return relay_->rooms.peer_of(wire.first).has_value(); });
}

// An earlier try of a client's own arrives late. Twice in a minute would rightly stop the client.
void Network::replace_a_connection() {
    for (const auto& [id, wire] : wires_) {
        if (now_ >= may_replace_at_ && wire->hello &&
            std::holds_alternative<control::Resume>(*wire->hello) && relay_->rooms.room_of(id)) {
            may_replace_at_ = now_ + Seconds{70};
            const control::Hello late = *wire->hello;
            const auto ghost = connect();
            ghost->to_relay = {{now_, control::write(late)}, {after_up_to(2000), std::nullopt}};
            return;
        }
    }
}

}  // namespace noughts::test
