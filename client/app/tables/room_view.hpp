#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/net/link_state.hpp"
#include "client/net/outbox.hpp"
#include "client/net/relay_address.hpp"
#include "client/net/role.hpp"
#include "client/net/trouble.hpp"
#include "common/match/chat.hpp"
#include "common/match/features.hpp"

namespace noughts::net {
class Link;
class OwnRelay;
}  // namespace noughts::net

namespace noughts::app {

// Who can use an invite.
enum class Reach : std::uint8_t { anyone, local_network, this_computer };

struct RoomView {
    Role role;
    net::LinkState state;
    net::RelayAddress relay;
    // Both are empty until the relay has given a seat.
    std::optional<RoomCode> code;
    std::string invite;
    // Whether a browser can open it.
    bool invite_is_link = false;
    Reach reach = Reach::anyone;
    // Whether the opponent has been heard from.
    bool has_opponent = false;
    std::optional<net::Trouble> trouble;
    // During an outage.
    Seconds time_left{0};
    bool came_back_late = false;
    // For a host whose game is over: whether the guest has said that it knows, and is overdue.
    bool result_is_confirmed = true;
    bool owes_result = false;
    // What both players' programs know. Empty until they have met.
    std::optional<Features> features;
    // Whether the other's is an earlier release, whose games do not wait, and whose absences do not
    // add up.
    bool has_older_rules = false;
    // Seated, but not heard, so that the clocks stand. For a watcher: the guest, however it is
    // away.
    bool opponent_is_silent = false;
    // A guest that waits for the host's last answer.
    bool is_leaving = false;
    std::vector<ChatLine> chat;
    // This player's lines that the host has not got yet.
    std::vector<ChatLine> unsent;
    int watchers = 0;
    bool relay_lacks_watchers = false;
    // Whether the game goes on while either player is away.
    bool waits = false;
    net::Delivery delivery = net::Delivery::no_letter;
    // Whether others play through a relay inside this game.
    bool relay_has_other_rooms = false;

    // All that the link knows. `own_relay` may be null.
    static RoomView of(const net::Link& link, const net::OwnRelay* own_relay);

    bool shares(Feature feature) const { return features && features->has(feature); }
    std::string invite_to_watch() const { return invite + std::string{net::watch_suffix}; }

    // Whether a phone in the same room could join by a QR code of the invite.
    bool is_worth_scanning() const {
        return state == net::LinkState::alone && invite_is_link && reach != Reach::anyone;
    }

    bool operator==(const RoomView&) const = default;
};

}  // namespace noughts::app
