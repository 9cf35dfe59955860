#pragma once

#include <optional>
#include <string>

#include "client/app/tables/clock_view.hpp"
#include "client/gui/widgets/stack.hpp"
#include "common/engine/level.hpp"

namespace noughts::gui {

// The two chips, with the scores and the clocks.
struct PlayerRows {
    PerSide<std::string> labels;
    // Until then, it is nobody's turn.
    bool has_begun = true;
    std::optional<Scores> scores;
    std::optional<app::ClockView> clock;
    // Of a side that the computer plays.
    PerSide<std::optional<Level>> levels;
    // The wins that a match takes. 0 if it is none.
    int first_to = 0;
};

// Side by side, or a row each where they need the width. All three must outlive the stack.
void add_players(Stack& stack, const Game& game, const PlayerRows& players, bool is_seen_from_afar);

}  // namespace noughts::gui
