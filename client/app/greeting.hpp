#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/app/presets.hpp"
#include "client/app/storage/session.hpp"

// What a link to a room may carry in its fragment, which reaches no server.
namespace noughts::app {

// Who sends an invite, and for what. The host's snapshot decides both.
struct Greeting {
    PlayerName sender;
    std::optional<GameKind> game;
    std::optional<Preset> preset;
    std::optional<TimeControl> clock;

    bool operator==(const Greeting&) const = default;
};

std::string with_greeting(const std::string& link, const Greeting& greeting);
Greeting greeting_in(std::string_view link);

// A private link, which moves a seat in a game that waits to whoever opens it.
std::string with_seat(const std::string& link, Session session);
bool is_seat_link(std::string_view link);
// Empty if the link has been cut short or changed.
std::optional<Session> seat_in(std::string_view link);

}  // namespace noughts::app
