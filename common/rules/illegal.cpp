#include "common/rules/illegal.hpp"

namespace noughts {

std::string_view reason(Illegal illegal) {
    switch (illegal) {
        case Illegal::game_over: return "the game is over";
        case Illegal::off_board: return "that cell is off the board";
        case Illegal::taken: return "that cell is taken";
        case Illegal::no_arrows_left: return "no arrows left";
        case Illegal::no_arrows_in_game: return "this game has no arrows";
        case Illegal::wrong_board: return "that cell is in the wrong board";
        case Illegal::finished_board: return "that is a finished board";
        case Illegal::roll_due: return "a board must be rolled first";
        case Illegal::no_roll_due: return "no roll is due";
    }
    return {};
}

}  // namespace noughts
