#pragma once

#include "client/gui/board/board_view.hpp"
#include "client/gui/widgets/scene.hpp"

namespace noughts::gui {

// The part of a screen with the game on it: chips above, then the board and its arrows, then words.
struct TableArea {
    BoardPicture picture;
    BoardControls controls;
    PerSide<std::string> players;
    std::string headline;
    std::string detail;
    bool detail_is_notice = false;
    // Until then, it is nobody's turn.
    bool has_begun = true;

    void build(Scene& scene, Rect area);
};

// The window, divided. A tall one has its two panels side by side under the table.
struct ScreenAreas {
    Rect table;
    Rect upper_panel;
    Rect lower_panel;

    // Also paints the panels' background.
    static ScreenAreas divide(Scene& scene, Rect window, float upper_height);
};

}  // namespace noughts::gui
