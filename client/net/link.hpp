#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/net/transport.hpp"
#include "common/base/random.hpp"
#include "common/messages/control.hpp"

namespace noughts::net {

// What it takes to get a seat, or to get it back.
struct Ticket {
    RelayAddress relay;
    control::Seat seat;
    // A host proposes a new code with each try, until it has a key.
    RoomCode room;
    std::optional<RoomKey> key;
    // Whether the other player has ever been heard from.
    bool has_met = false;

    bool operator==(const Ticket&) const = default;
};

struct Ending {
    enum class Cause : std::uint8_t {
        left,
        opponent_left,
        relay_lost,  // nobody has closed the room, so the ticket still opens it
        failed,
    };

    Cause cause;
    std::string message;

    bool is_failure() const { return cause == Cause::relay_lost || cause == Cause::failed; }
};

// The client's side of the relay protocol: it takes a seat and keeps it through outages. It has
// no sockets and no clock of its own.
class Link {
public:
    enum class State : std::uint8_t {
        connecting,
        waiting_for_guest,
        together,
        peer_away,
        reconnecting,
        ended
    };

    // Messages may have been lost, and the other player can be reached again.
    struct Reunited {};
    using Arrival = std::variant<Reunited, Received>;

    Link(Ticket ticket, std::unique_ptr<Transport> transport, Entropy entropy, Instant now);

    std::vector<Arrival> update(Instant now);

    // Dropped unless the state is `together`.
    void send(std::string text);

    // Ends at once. `update` then goes on for a moment, to tell the relay.
    void leave(Ending ending);
    bool is_finished() const { return state_ == State::ended && phase_ == Phase::idle; }

    State state() const { return state_; }
    const Ticket& ticket() const { return ticket_; }
    const std::optional<Ending>& ending() const { return ending_; }

    // Why the last try failed, while connecting or reconnecting.
    const std::string& trouble() const { return trouble_; }
    // Whether that was something that waiting is unlikely to cure, such as a bad certificate.
    bool was_rejected() const { return was_rejected_; }
    Seconds time_left() const {
        return std::chrono::ceil<Seconds>(std::max(give_up_at_ - now_, Duration{}));
    }

private:
    enum class Phase : std::uint8_t { idle, pausing, greeting, seated };

    void check_deadlines();
    void dial();
    control::Hello hello() const;
    void on(const Opened& opened);
    void on(const Received& received);
    void on(const Closed& closed);
    void on(const control::Notice& notice);
    void on_refusal(const control::Refusal& refusal);
    void on_seated(control::Presence peer, Seconds grace);
    void on_peer(control::Presence peer);
    void retry(std::string trouble);
    void retry_briefly(std::string trouble, std::string final_message);
    void end(Ending::Cause cause, std::string message);
    std::string cannot_reach(std::string_view cause) const;
    Duration jittered(Duration longest);

    Ticket ticket_;
    std::unique_ptr<Transport> transport_;
    Entropy entropy_;
    RoomKey token_;
    Random jitter_;
    State state_;
    Phase phase_ = Phase::pausing;
    std::optional<Ending> ending_;
    std::string trouble_;
    bool was_rejected_ = false;
    std::vector<Arrival> arrivals_;
    Instant now_;
    Instant next_dial_at_;
    Instant give_up_at_;
    Seconds grace_ = control::default_grace;
    bool peer_is_away_ = false;
    int failures_ = 0;
    std::optional<Instant> first_refused_at_;
    std::optional<Instant> replaced_at_;
};

}  // namespace noughts::net
