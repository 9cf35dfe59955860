#pragma once

#include "client/text/words/play.hpp"

namespace noughts::words {

inline constexpr struct VerdictWords {
    Phrase you_win = "You win!";
    Phrase you_lose = "You lose";
    Phrase wins = "{side} wins!";
    Phrase draw = "A draw";
    Phrase you_win_match = "You win the match!";
    Phrase wins_match = "{side} wins the match";
    Phrase board_full = "No move is left.";
    Phrase agreed = "By agreement.";
    Phrase final_score = "{won}–{lost}.";
} result;

constexpr Phrase won_by(Win win) {
    switch (win) {
        case Win::line: return "{k} in a row.";
        case Win::square: return "A square.";
        case Win::diamond: return "A diamond.";
        case Win::boards: return "Three boards in a row.";
        case Win::resignation: return "By resignation.";
        case Win::timeout: return "Time ran out.";
        case Win::forfeit: return "By forfeit.";
    }
    return {};
}

}  // namespace noughts::words
