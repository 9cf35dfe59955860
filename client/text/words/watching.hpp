#pragma once

#include "client/text/words/games.hpp"

namespace noughts::words {

inline constexpr struct Watching {
    Phrase watch = "Watch";
    Phrase watching = "Watching";
    Phrase watchers = "Watchers";
    Phrase allow_watchers = "Let Others Watch";
    Plural watcher_count{"{count} watching", "{count} watching"};
    Phrase copy_watch_link = "Copy Link to Watch";
    Phrase about_watching =
        "Anyone with the room code or this link can watch, and read the chat. They cannot play or "
        "write.";
    Phrase relay_lacks_watchers = "This relay is too old to take watchers.";
    Phrase watchers_on = "Others may watch.";
    Phrase watchers_off = "Nobody may watch.";
    Phrase watch_invite = "To watch: {invite}";
    Phrase awaiting_players = "Waiting for the players";
    Phrase you_are_watching = "You are watching.";
    Phrase guest_away = "{side} is away.";
    Phrase back_to_live = "Back to Live";
    Phrase host_away = "A player has left or is cut off. Waiting {time} more for the host.";
} watching;

}  // namespace noughts::words
