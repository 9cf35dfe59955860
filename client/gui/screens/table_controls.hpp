#pragma once

#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/stack.hpp"

// The controls of the play screen, each of which appears when it is needed.
namespace noughts::gui {

// The five games and the ways to play, before the first move.
void add_welcome(Stack& stack, Context& context, bool is_cramped);
// Brief enough for one row, if asked.
std::vector<ButtonSpec> ways_to_play(Context& context, bool in_brief);

// What can be done about the game as it stands, or the request that waits for an answer.
void add_game_actions(Stack& stack, Context& context, bool is_cramped);

bool can_resign_offline(const app::TableView& table);

// After a guest has left.
void add_waiting_games(Stack& stack, Context& context);
void add_offer_to_keep_room(Stack& stack, Context& context);

}  // namespace noughts::gui
