#pragma once

#include <list>
#include <memory>

#include "client/app/cause.hpp"
#include "client/app/services/services.hpp"
#include "client/app/storage/session.hpp"
#include "client/app/tables/departure.hpp"
#include "client/app/tables/online_game.hpp"

namespace noughts::app {

// Makes the links to a relay, and sees to the end those that are being left.
class Links {
public:
    explicit Links(Services& services) : services_(&services) {}

    net::Link link_for(const net::Ticket& ticket, Instant now, Duration idle_for = {}) const {
        return {ticket, services_->make_transport(), services_->entropy(), now, idle_for};
    }

    // Null if the relay is someone else's. One's own starts again on the port that it had.
    Attempt<std::unique_ptr<net::OwnRelay>> relay_for(const OnlineSeat& seat) const {
        if (seat.own_relay.empty()) {
            return nullptr;
        }
        return services_->start_relay(seat.own_relay, seat.ticket.relay.port)
            .map_error([](const Error& error) { return Cause{Message{error.message}}; });
    }

    // For a seat that is only saved.
    void leave(const Session& session, bool forfeits, const Profile& profile, Instant now) {
        const OnlineSeat& seat = *session.online;
        if (auto own_relay = relay_for(seat)) {
            OnlineGame game{link_for(seat.ticket, now), session};
            game.link().allow_watchers(profile.allows_watchers && seat.ticket.role == Role::host);
            if (forfeits) {
                game.forfeit(side_of(seat.ticket.role));
            }
            game.link().leave(net::Ending::Kind::left);
            game.flush_as_last_words();
            add({std::move(game.link()), std::move(*own_relay), now});
        }
    }

    void add(Departure departure) { departures_.push_back(std::move(departure)); }
    void tick(Instant now) {
        departures_.remove_if([now](Departure& departure) { return !departure.tick(now); });
    }
    bool has_departures() const { return !departures_.empty(); }
    void drop_departures() { departures_.clear(); }

private:
    Services* services_;
    std::list<Departure> departures_;
};

}  // namespace noughts::app
