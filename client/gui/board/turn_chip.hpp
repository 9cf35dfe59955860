#pragma once

#include "client/gui/widgets/widget.hpp"
#include "common/rules/position.hpp"

namespace noughts::gui {

// One player: whether it is their turn, who they are, and their arrows.
class TurnChip final : public Widget {
public:
    TurnChip(Rect rect, Side side, bool is_to_move, const Position& position, std::string who);

    static Point counter_in(Rect chip) { return {chip.right() - 34, chip.centre().y}; }

    void paint(Canvas& canvas, const Attention& attention) const override;
    bool takes_focus() const override { return false; }
    std::string text() const override;

private:
    Side side_;
    std::string who_;
    std::optional<int> arrows_;
};

}  // namespace noughts::gui
