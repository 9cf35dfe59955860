#pragma once

#include <vector>

#include "client/gui/board/game_row.hpp"
#include "client/gui/screens/context.hpp"

namespace noughts::gui {

// For the first screen: every game that is still going on, with those that need the player first.
std::vector<GameRow::Spec> ongoing_games(const Context& context);

}  // namespace noughts::gui
