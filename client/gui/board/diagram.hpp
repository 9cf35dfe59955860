#pragma once

#include "client/app/presets.hpp"
#include "client/gui/board/board_picture.hpp"
#include "client/gui/widgets/choice.hpp"

// Small boards that are only looked at, drawn by the board's own painter.
namespace noughts::gui {

struct Diagram {
    Game game;
    std::optional<Direction> previewed_arrow;
    std::optional<Cell> aimed_at;
    bool marks_last_move = false;

    // As large as fits `area`.
    void paint(Canvas& canvas, Rect area) const;
};

// One for each of text::rules_of(game).
std::vector<Diagram> diagrams_of_rules(GameKind game);

// The picture of a game on the first screen.
void paint_cover(Canvas& canvas, Rect area, app::Preset game);

// The five games, each with its picture.
Choice::Spec choice_of_games(GameKind chosen, std::function<void(GameKind)> choose);

}  // namespace noughts::gui
