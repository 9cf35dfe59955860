#pragma once

#include "client/text/words/games.hpp"

namespace noughts::words {

inline constexpr struct Waiting {
    Phrase unnamed = "your friend";
    Phrase looking = "Looking for news at the relay.";
    Phrase out_of_reach =
        "The relay cannot be reached. Your game is saved here, and goes to it when it is back.";
    Phrase sending = "Leaving the game at the relay.";
    Phrase refused =
        "The relay could not keep the game. It is saved here, and {friend} gets it when you are "
        "both in the room, or after your next visit.";
    Phrase move_kept = "Your move is at the relay, and waits for {friend}. You can close the game.";
    Phrase kept = "{friend} is away, and will see what you do. You can close the game.";
    Phrase invite_waits = "It still works after you close the game.";
    Phrase invite_kept = "It works after you close the game, and the relay has your move.";
    Phrase may_move_first = "You can make your first move now.";
    Phrase awaiting_roll = "Waiting for the host's roll";
    Phrase may_claim =
        "There has been no move for 14 days. You may claim the win, or go on waiting.";
    Phrase needs_both =
        "Your friend is in room {room} now, and that game cannot wait. Rejoin it under Games.";
    Phrase away = "friend away";
    Phrase offline = "no relay";

    Phrase send_turn = "Tell Them";
    Phrase turn_copied = "Copied. Send this to say that it is their move: {text}";

    Phrase counted_title = "({count}) {title}";

    Phrase entry = "{state}. {game}, room {room}";
    Phrase your_turn = "Your turn";
    Phrase their_turn = "Their turn";
    Phrase your_answer = "They ask you something";
    Phrase no_guest = "Nobody has joined yet";
    Phrase closed = "They have left";
    Phrase moved = "Moved to another browser";
    Phrase none = "You have no online games.";

    Phrase offer =
        "{state}. {game}, online with {friend}, in room {room}. It waits until you come back.";
    Phrase was_moved = "Go on here only if you have not played there.";
    Phrase invited_by = "{sender} has invited you";

    Phrase take_seat = "Play your game here?";
    Phrase about_taking_seat = "This private link moves your own seat in room {room} here.";
    Phrase yes_take_seat = "Play Here";

    Phrase move_seat = "Move to Another Browser";
    Phrase move_seat_briefly = "Change Browser";
    Phrase about_moving =
        "This link is your seat, and not an invite. Whoever opens it plays as you, so never send "
        "it to anyone. Paste it into your other browser, and play only there from then on.";
    Phrase copy_seat = "Copy Private Link";
    Phrase seat_copied = "Your private link is copied. Paste it into your other browser.";
} waiting;

}  // namespace noughts::words
