#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/net/dialler.hpp"
#include "client/net/ending.hpp"
#include "client/net/link_state.hpp"
#include "client/net/outbox.hpp"
#include "client/net/probe.hpp"
#include "client/net/ticket.hpp"
#include "common/messages/watching.hpp"

namespace noughts::net {

// The client's side of the relay protocol: it takes a seat and keeps it through outages. It has
// no sockets and no clock of its own. Its states are in link_state.hpp.
class Link {
public:
    // Messages may have been lost, and the other player can be reached again.
    struct Reunited {};
    struct WatcherCame {};
    using Arrival = std::variant<Reunited, WatcherCame, Received>;

    // `idle_for` is how long a saved seat has lain unused.
    Link(Ticket ticket, std::unique_ptr<Transport> transport, Entropy entropy, Instant now,
         Duration idle_for = {});

    std::vector<Arrival> update(Instant now);

    // Dropped unless somebody is there to get it.
    void send(std::string text);

    void set_letter(std::string letter);
    Delivery delivery() const { return outbox_.delivery(); }
    // In a game that waits, an absence has no deadline: neither the other's, nor the relay's.
    void set_waits(bool waits) { waits_ = waits; }

    // The game ends at once. `update` then goes on for a moment, to tell the relay.
    void leave(Ending::Kind why);
    // For a seat that is being left before it has been taken again: what to say there first.
    void set_last_words(std::vector<std::string> messages) { last_words_ = std::move(messages); }
    // For a host.
    void allow_watchers(bool allowed);

    LinkState state() const { return state_; }
    const Ticket& ticket() const { return ticket_; }
    const std::optional<Ending>& ending() const { return ending_; }

    bool has_place() const {
        return ticket_.role == Role::watcher ? ticket_.has_met : ticket_.key.has_value();
    }
    int watchers() const { return watchers_; }
    bool relay_lacks_watchers() const { return relay_lacks_watchers_; }
    Duration unseated_for() const { return unseated_for_; }
    RelayWord word() const;
    // Call while the other player is quiet.
    void probe();
    bool relay_has_page() const { return relay_has_page_; }

    // Why the last try failed, while connecting or reconnecting.
    const std::optional<Trouble>& trouble() const { return trouble_; }
    Seconds time_left() const;
    // Whether this end was gone for longer than a seat is held, and has not met the other since.
    bool came_back_late() const { return came_back_late_; }
    // Whether the other player was connected when the game ended, and so knows of it.
    bool left_in_company() const { return left_in_company_; }

private:
    void fire(LinkEvent event);
    void enter(LinkState from);
    void check_deadlines();
    void dial();
    std::string hello() const;
    void on(const Opened& opened);
    void on(const Received& received);
    void on(const Closed& closed);
    void on(const control::Notice& notice);
    void on(const control::WatchNotice& notice);
    void on_watchable(bool is_watchable);
    void on_refusal(const control::Refusal& refusal);
    void on_seated(control::Presence peer, Seconds grace, bool has_page, int keep_days = 0);
    void on_peer_left();
    void send_letter();
    void on_peer(control::Presence peer);
    void retry(Instant latest = Instant::max());
    void retry_briefly(Ending::Kind in_the_end);
    void say_departure();
    void end(Ending::Kind why, LinkEvent how = LinkEvent::stop);

    Ticket ticket_;
    Entropy entropy_;
    Dialler dialler_;
    Outbox outbox_;
    LinkState state_;
    std::optional<Ending> ending_;
    std::optional<Trouble> trouble_;
    std::vector<Arrival> arrivals_;
    Instant now_;
    Instant give_up_at_;

    Probe probe_;
    std::vector<std::string> last_words_;
    // Since this end last had a seat that it could answer for, and when that stretch ended.
    Duration unseated_for_;
    Instant unseated_until_;
    int watchers_ = 0;
    bool allows_watchers_ = false;
    // What the last hello said.
    bool asked_for_watchers_ = false;
    bool relay_lacks_watchers_ = false;
    Seconds grace_ = control::default_grace;
    bool relay_has_page_ = false;
    bool waits_ = false;
    bool has_read_letter_ = false;
    bool peer_is_away_ = false;
    bool has_departed_ = false;
    bool came_back_late_ = false;
    bool left_in_company_ = false;

    std::optional<Instant> first_refused_at_;
    std::optional<Instant> replaced_at_;
};

}  // namespace noughts::net
