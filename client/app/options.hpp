#pragma once

#include <optional>
#include <string>

#include "client/app/players.hpp"
#include "client/net/relay_address.hpp"
#include "client/platform/files.hpp"
#include "common/base/random.hpp"
#include "common/rules/settings.hpp"

namespace noughts::app {

// How a run begins, as the command line and the environment have it.
struct Options {
    Settings settings;
    Players players;
    std::optional<Seed> seed;
    platform::Path save_file;

    // Overrides the relay in the preferences.
    std::string relay;
    // The same, if the player gave it in this very run. A saved seat may then be moved there.
    std::optional<net::RelayAddress> named_relay;
    platform::Path ca_file;
    // Where a relay inside the game listens.
    std::string listen = "0.0.0.0";

    // Whether a flag chose the game. If not, a front end may begin where the last run ended.
    bool chooses_game = false;

    // Whether `players` was given together with hosting or joining.
    bool computer_plays_online = false;

    // The least time that the computer takes over a move.
    Milliseconds computer_pace{0};

    void name_relay(const std::string& text) {
        const auto address = net::RelayAddress::parse(text);
        relay = text;
        named_relay = address ? std::optional{*address} : std::nullopt;
    }
};

}  // namespace noughts::app
