#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/base/json.hpp"
#include "common/match/chat.hpp"
#include "common/match/events.hpp"
#include "common/match/features.hpp"

// The peers' messages that change no match, and so have no number.
namespace noughts::peer {

// Sent twice a second while a clock is on. It also shows that the connection works.
struct Beat {
    EventNumber moved_at;
    // By the player to move.
    Milliseconds used;
    bool is_running;
    // Whether anything comes from the other end. In 1.1, `is_running` says the same.
    std::optional<bool> hears;
};

using Aside = std::variant<Beat, ChatLine>;

std::string write_aside(const Aside& aside);
// Empty for a message of any other type.
Result<std::optional<Aside>> read_aside(std::string_view text);

// As parts of other documents. The readers throw BadData.
Json chat_json(const Chat& chat);
Chat read_chat(const Fields& fields);
Json features_json(Features features);
Features read_features(const Fields& fields);

}  // namespace noughts::peer
