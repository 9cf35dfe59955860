#pragma once

#include <memory>

#include "client/net/link.hpp"
#include "client/net/own_relay.hpp"

namespace noughts::app {

// A seat that has been given up, until the opponent can know it.
class Departure {
public:
    // `link` must be leaving, or have ended.
    Departure(net::Link link, std::unique_ptr<net::OwnRelay> own_relay, Instant now)
        : own_relay_(std::move(own_relay)), link_(std::move(link)), not_before_(now) {
        // A guest who is away can hear it only from this very relay, at its next try.
        if (own_relay_ && link_.ticket().has_met && !link_.left_in_company()) {
            not_before_ += time_for_guest_to_call;
        }
    }

    // False once it is over.
    bool tick(Instant now) {
        link_.update(now);
        return link_.state() != net::LinkState::ended || now < not_before_;
    }

private:
    static constexpr Seconds time_for_guest_to_call{3};

    std::unique_ptr<net::OwnRelay> own_relay_;
    net::Link link_;
    Instant not_before_;
};

}  // namespace noughts::app
