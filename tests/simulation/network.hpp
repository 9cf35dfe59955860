#pragma once

#include <deque>
#include <map>
#include <memory>

#include "client/net/transport.hpp"
#include "common/base/random.hpp"
#include "relay/rooms/reception.hpp"

namespace noughts::test {

// The relay's room logic and the wires to it, in memory. A wire keeps its order, as TCP does, but
// delays each message and can break without either end knowing for a while.
class Network {
public:
    explicit Network(Seed seed);

    Instant now() const { return now_; }
    // `owner` is any number, by which its wires can be held.
    std::unique_ptr<net::Transport> make_transport(int owner = 0);

    void pass(Duration time);
    bool has_seated_guest() const;
    int snapshots() const { return snapshots_; }
    // From now on, each way between a client and the relay takes just this long.
    void fix_delay(Milliseconds delay) { fixed_delay_ = delay; }

    // Nothing goes that way until `time` has passed, and then all of it does.
    void hold_to(int owner, Duration time) { held_to_[owner] = now_ + time; }
    void hold_from(int owner, Duration time) { held_from_[owner] = now_ + time; }

    // What is in flight is lost. Each end finds out in its own time, so the client's next
    // connection often replaces one that the relay still believes in.
    void break_a_wire();
    void stop_relay();
    void restart_relay(const relay::Limits& limits = {});
    // As one with a store does.
    void restart_relay_with_its_letters();
    // To a second relay, or back. Each keeps the letters that it had.
    void fail_over();
    // The relay tells one client that another connection has taken its seat.
    void replace_a_connection();

private:
    class WireTransport;

    struct Relay {
        Relay(const relay::Limits& limits, Entropy entropy)
            : rooms{limits, metrics}, reception{limits, std::move(entropy), metrics, rooms} {}

        relay::Metrics metrics;
        relay::Rooms rooms;
        relay::Reception reception;
    };

    template <class T>
    struct Timed {
        Instant at;
        T what;
    };

    struct Wire {
        std::deque<Timed<std::optional<std::string>>> to_relay;  // empty: the end
        std::deque<Timed<net::TransportEvent>> to_client;
        std::optional<control::Hello> hello;
        int owner = 0;
        bool has_greeted = false;
        bool is_broken = false;
    };

    Instant after_up_to(int milliseconds) {
        return now_ + Milliseconds{random_.below(milliseconds)};
    }
    Instant after_a_leg() { return fixed_delay_ ? now_ + *fixed_delay_ : after_up_to(200); }
    std::shared_ptr<Wire> connect();
    void break_wire(Wire& wire);
    void deliver(relay::ConnectionId id, Wire& wire, const std::string& text);
    void send(relay::ConnectionId id, net::TransportEvent event);
    void forget_rooms(const relay::Limits& limits = {});
    void carry_out(const relay::Orders& orders);

    Random random_;
    Instant now_{Seconds{1000}};
    Instant relay_back_at_;
    Instant may_replace_at_;
    std::unique_ptr<Relay> relay_;
    std::unique_ptr<Relay> spare_;
    std::map<relay::ConnectionId, std::shared_ptr<Wire>> wires_;
    std::map<int, Instant> held_to_;
    std::map<int, Instant> held_from_;
    std::uint64_t last_id_ = 0;
    std::optional<Milliseconds> fixed_delay_;
    int snapshots_ = 0;
};

}  // namespace noughts::test
