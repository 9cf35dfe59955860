#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "relay/rooms/letter_store.hpp"
#include "relay/rooms/limits.hpp"

namespace noughts::relay {

using Port = std::uint16_t;

struct Config {
    std::string listen = "127.0.0.1";
    Port port = 8080;
    Limits limits;

    // Null: letters are kept in memory.
    std::shared_ptr<LetterStore> store;

    bool metrics = true;
    std::string metrics_token;

    // Behind a proxy: the header with the client's address, and which entry, from the right.
    std::string address_header;
    int address_hops = 1;

    bool stop_on_signals = false;

    // Gets one line an event. Nothing in it is text that a client chose.
    std::function<void(std::string_view)> log;

    // The folder of the browser game, which is read once, at start. Empty: there is no page.
    std::filesystem::path web_root;
};

}  // namespace noughts::relay
