#pragma once

#include "client/gui/board/board_view.hpp"
#include "client/gui/device.hpp"
#include "client/gui/screens/player_rows.hpp"
#include "client/gui/widgets/stack.hpp"
#include "common/match/scores.hpp"

namespace noughts::gui {

// A screen with a game on it. The board, the players and the words about them are laid out here,
// afresh for a tall or a wide screen, and the screen adds what goes below.
struct TableLayout {
    BoardPicture picture;
    BoardControls controls;
    // Shown in place of the board, unless it is empty.
    QrCode qr_code;
    std::string qr_link;

    // Beside the game's name.
    ButtonSpec corner;
    PlayerRows players;
    std::optional<TimeControl> time_control;
    // Of a match, in words.
    std::string standing;
    // Whether it is seen from across a room, with nothing to press.
    bool is_for_watchers = false;
    std::string headline;
    std::string detail;
    bool detail_is_notice = false;
    // What a tall screen keeps for all but the board, so that the board never changes size in a
    // game.
    float tall_reserve = 410;
    // On a small screen the board takes the full width, unless so much must be in view below it.
    float room_below = 0;

    // `is_cramped` says that there is room for little but the game itself.
    using AddRest = std::function<void(Stack& stack, bool is_cramped)>;
    void build(Scene& scene, Rect window, const AddRest& add_rest);

private:
    void add_header(Stack& stack) const;
    void add_words(Stack& stack) const;
    void build_board(Scene& scene, Rect area, bool is_wide) const;
    void build_wide(Scene& scene, Rect window, const AddRest& add_rest);
    void build_tall(Scene& scene, Rect window, const AddRest& add_rest);
};

}  // namespace noughts::gui
