#pragma once

#include "client/gui/board/move_list.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/stack.hpp"

// The parts of the analysis board beside the moves. The study must outlive the stack.
namespace noughts::gui {

// To start a review, to go through its mistakes, or to retry them.
void add_review_buttons(Stack& stack, const Context& context, const app::Study& study);
// The other lines that go on from here, and the way back to the game.
void add_branches(Stack& stack, const Context& context, const app::Study& study);
// The evaluation bar, and below it the review or else the engine's lines.
void add_findings(Stack& stack, const Context& context, const app::Study& study);

MoveListView::Notes notes_on_moves(const app::Study& study);

}  // namespace noughts::gui
