#pragma once

#include "client/app/risk.hpp"
#include "client/text/words/games.hpp"

namespace noughts::words {

inline constexpr struct Questions {
    Phrase resign = "Resign?";
    Phrase abandon = "Abandon this game?";
    Phrase new_game = "Start a new game?";
    Phrase reset_scores = "Reset the scores?";
    Phrase yes_reset = "Reset Scores";
    Phrase leave = "Leave this game?";
    Phrase agree_draw = "Do both players agree to a draw?";
    Phrase yes_draw = "Agree";
    Phrase forfeit_match = "Give up this match?";
    Phrase yes_forfeit = "Give Up";
    Phrase end_match = "End this match?";
    Phrase set_match_aside = "Put this match aside?";
    Phrase discard_position = "Discard this position?";
    Phrase delete_game = "Delete this game?";
    Phrase yes_end_match = "End Match";
    Phrase yes_play_on = "Play On";
    Phrase yes_discard = "Discard";
    Phrase yes_delete = "Delete";
    Phrase which_game = "Which game is it?";
    Phrase moves_fit_several = "These moves fit more than one game.";
    Phrase game_choice = "{game}: {progress}";
    Phrase yes_resign = "Resign";
    Phrase yes_new_game = "Start New Game";
    Phrase yes_leave = "Leave";
    Phrase yes_quit = "Quit";
    Phrase cancel = "Cancel";

    Phrase continue_last = "Continue your last game?";
    Phrase continue_this = "Continue this game?";
    Phrase saved_seat = "Online as {side} in room {room}.";
    Phrase saved_game = "{game}, {progress}. Score: X {x}, O {o}, draws {draws}.";
    Phrase declining_ends_it = "Declining ends it for both of you.";
    Phrase declining_ends_match = "Starting afresh ends this match.";
    Phrase declining_drops_score = "Starting afresh drops this score.";
    Phrase leave_scores = "Play on without this score?";
    Phrase declining_files_it = "Starting afresh files it among your saved games.";
    Phrase against = "Against {opponent}.";
    Phrase filed_game = "{x} - {o}. {game}, {progress}.";
    Phrase later = "Later";
    Phrase yes_continue = "Continue";
    Phrase yes_rejoin = "Rejoin";
    Phrase start_afresh = "Start Afresh";
    Phrase rejoin_entry = "Rejoin as {side} in room {room}";
    Phrase continue_entry = "Continue {game}: {progress}, at {x}-{o}";
    Phrase continue_match_entry = "Continue the match at {x}-{o}: {game}, {progress}";

    Phrase invited = "A friend has invited you";
    Phrase invited_to = "They are waiting in room {room}. You will play O.";
    Phrase open_elsewhere =
        "You are already playing in this room, in another tab. Go back there, or close it to go on "
        "here.";
    Phrase own_invite = "This is your own invite";
    Phrase about_own_invite =
        "Send it to a friend. Your room is open in another tab, and joining here takes your "
        "friend's seat.";
    Phrase opened_own_invite = "That invite is your own. Send it to a friend.";
    Phrase yes_join_own = "Join Anyway";
    Phrase yes_join = "Join";
    Phrase not_now = "Not Now";

    Phrase room_full = "Watch instead?";
    Phrase watch_instead = "Room {room} already has two players. You can watch their game.";
    Phrase yes_watch = "Watch";
    Phrase no_relay = "Relay URL not configured";
    Phrase host_here = "Host on this computer, reachable on your local network?";
    Phrase yes_host_here = "Host on This Computer";
} questions;

constexpr Phrase risk(app::Risk kind) {
    using enum app::Risk;
    switch (kind) {
        case game_abandoned: return "The game in progress will not count.";
        case game_lost: return "Your opponent wins this game.";
        case side_resigns: return "{side} resigns, and {other} wins this game.";
        case match_ended: return "The match ends undecided at {x}-{o}, and the next begins at 0-0.";
        case match_set_aside:
            return "Your match stands at {x}-{o}. It waits among your saved games.";
        case position_lost: return "The position that you set up is not kept.";
        case record_deleted: return "The game is gone for good, and from your results too.";
        case result_unseen: return "Your opponent has not seen how this one ended.";
        case move_unsent: return "Your last move has not reached your opponent.";
        case room_closes: return "The room closes, and the game ends for both of you.";
        case others_cut_off:
            return "Others are playing through this computer, and their games are cut off.";
        case seat_unsaved:
            return "Your seat could not be saved, so you may lose moves or be unable to rejoin.";
        case game_unsaved:
            return "It could not be saved, so its latest moves, scores or position would be lost.";
        case scores_lost: return "The score of {x}-{o}, and the draws, go back to zero.";
        case rooms_scores_lost: return "The score of your online games, {x}-{o}, is not kept.";
        case game_forfeited: return "You forfeit the game in progress: your opponent wins it.";
        case match_forfeited: return "That wins them the match.";
        case match_left: return "The match ends undecided at {x}-{o}, for both of you.";
        case game_drawn: return "The game ends here, and nobody wins.";
    }
    return {};
}

}  // namespace noughts::words
