#pragma once

#include <array>

#include "client/text/words/games.hpp"

namespace noughts::words {

inline constexpr struct ChatWords {
    Phrase chat = "Chat";
    Phrase chat_line = "{who}: {text}";
    Phrase unsent_line = "{who}: {text} (not sent yet)";
    Phrase you = "You";
    Phrase message = "Say something";
    Phrase earlier = "Earlier lines";
    Phrase send = "Send";
    Phrase mute = "Mute";
    Phrase unmute = "Unmute";
    Phrase muted = "Chat is muted.";
    Phrase unmuted = "Chat is no longer muted.";
    std::array<Phrase, 4> quick_lines{"Good luck", "Well played", "Thanks", "Good game"};
    Plural read_by{"{count} watcher reads this too.", "{count} watchers read this too."};
} chat;

}  // namespace noughts::words
