#pragma once

#include <array>
#include <cstdint>

// How a link works. It dials, says hello, and is given a seat; from then on the relay tells it
// whether the other seat is filled. A lost connection is dialled again until a deadline passes.
//
//   state         means                                  gives up after
//   connecting    no seat yet                            two minutes
//   alone         a host that waits for its first guest  never; the relay closes the room
//   together      messages go through                    never
//   peer_away     the relay holds the other seat         the relay's grace time
//   reconnecting  this end has a key and no connection   the same, and at least five minutes
//   leaving       the relay has yet to hear of it        a few seconds
//   ended
//
// In a game that waits, `peer_away` and `reconnecting` never give up.
namespace noughts::net {

enum class LinkState : std::uint8_t {
    connecting,
    alone,
    together,
    peer_away,
    reconnecting,
    leaving,
    ended,
};

enum class LinkEvent : std::uint8_t {
    no_guest,   // the relay's word on the other seat: never taken,
    peer_here,  // filled,
    peer_gone,  // or held
    dropped,    // the connection failed, and is worth another try
    leave,      // this end has chosen to go
    stop,       // there is nothing more to try
};

constexpr LinkState after(LinkState state, LinkEvent event) {
    using enum LinkState;
    // clang-format off
    constexpr std::array<std::array<LinkState, 6>, 7> transitions{{
        //                  no_guest peer_here peer_gone  dropped       leave    stop
        /* connecting   */ {alone,   together, peer_away, connecting,   ended,   ended},
        /* alone        */ {alone,   together, peer_away, reconnecting, leaving, ended},
        /* together     */ {alone,   together, peer_away, reconnecting, leaving, ended},
        /* peer_away    */ {alone,   together, peer_away, reconnecting, leaving, ended},
        /* reconnecting */ {alone,   together, peer_away, reconnecting, leaving, ended},
        /* leaving      */ {leaving, leaving,  leaving,   leaving,      leaving, ended},
        /* ended        */ {ended,   ended,    ended,     ended,        ended,   ended},
    }};
    // clang-format on
    return transitions[static_cast<std::size_t>(state)][static_cast<std::size_t>(event)];
}

// Whether the two players are cut off from each other for now.
constexpr bool is_outage(LinkState state) {
    return state == LinkState::peer_away || state == LinkState::reconnecting;
}

}  // namespace noughts::net
