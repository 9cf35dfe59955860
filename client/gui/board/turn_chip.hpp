#pragma once

#include "client/gui/widgets/widget.hpp"
#include "common/engine/level.hpp"
#include "common/rules/side.hpp"

namespace noughts::gui {

// One player: whether it is their turn, who they are, and their arrows.
class TurnChip final : public Widget {
public:
    struct Spec {
        Side side;
        bool is_to_move;
        std::string who;
        // Of the computer.
        std::optional<Level> level;
        std::optional<int> arrows;
        // Its frame goes on this far to the right, round the score or the clock.
        float tail = 0;
        // Whether its second line is kept for the score.
        bool has_score_below = false;

        bool has_own_second_line() const { return level || arrows; }
    };

    TurnChip(Rect rect, Spec spec);

    // Where the name and the line below it go, in a chip of that place.
    static Rect words_in(Rect chip);

    void paint(Canvas& canvas, const Attention& attention) const override;
    bool takes_focus() const override { return false; }
    std::string text() const override;

private:
    std::string arrows() const;
    std::string name_within(const Canvas& canvas, Font font, float width) const;
    void paint_second_line(Canvas& canvas, Rect line) const;

    Spec spec_;
};

}  // namespace noughts::gui
