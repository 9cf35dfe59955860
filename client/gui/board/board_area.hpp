#pragma once

#include "client/gui/board/board_view.hpp"
#include "client/gui/widgets/scene.hpp"

namespace noughts::gui {

// Whether a game's players have arrows, or can win some.
bool has_arrows(const Setup& setup);

// The board with its arrows and coordinates.
class BoardArea {
public:
    // A large screen has the arrows round the board. A small one has them together: below the
    // board, or beside it if `is_wide`.
    // Coordinates are inside a small board, unless they `are_needed`.
    BoardArea(const Scene& scene, const Setup& setup, bool is_wide, bool are_needed);

    // The room that it takes, when it is as large as fits in `most`.
    Point size_within(Point most) const;
    void build(Scene& scene, Rect area, BoardPicture picture, const BoardControls& controls) const;

private:
    Rect arrow_place(Rect board, Direction direction) const;

    BoardSize size_;
    bool is_nested_;
    bool has_arrows_;
    bool is_small_;
    bool is_wide_;
    float row_;
    // The margins round the board itself.
    Point before_;
    Point after_;
};

}  // namespace noughts::gui
