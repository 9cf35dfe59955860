#pragma once

#include "client/text/words/games.hpp"

namespace noughts::words {

// Names, clocks and matches.
inline constexpr struct MatchWords {
    Phrase named_you = "{name} (You)";
    Phrase your_name = "Your Name";
    Phrase optional = "Optional";
    Phrase clock = "Clock";
    Phrase no_clock = "None";
    Phrase custom_clock = "Custom";
    Phrase clock_example = "Minutes + seconds a turn";
    Phrase bad_clock =
        "a clock is minutes each, from 0.05 to 180, and up to 600 seconds a turn, such as 3+2";
    Phrase time_of = "{side}'s time";
    Phrase low_time = "(low)";
    Phrase pause = "Pause";
    Phrase resume = "Resume";
    Phrase paused = "Paused";
    Phrase match = "Match";
    Phrase no_match = "No match";
    Phrase first_to = "First to {value}";
    Phrase standing = "Game {number}, first to {wins}.";
    Phrase wins_match = "{side} wins the match {won}-{lost}";
    Phrase you_win_match = "You win the match {won}-{lost}";
    Phrase next_game = "Next Game";
    Phrase new_match = "New Match";
    Phrase draw = "Draw";
    Phrase claim = "Claim the Win";
    Phrase may_claim = "Your opponent has been away for a minute. Claim the win, or go on waiting.";
    Phrase keep_room = "Keep Room Open";
    Phrase new_room = "Open a New Room";
    Phrase may_open_room =
        "Your host has gone. You can open a room of your own, for the next guest.";
    Phrase may_keep_room = "The room can stay open for the next guest, with the same link.";
} match;

}  // namespace noughts::words
