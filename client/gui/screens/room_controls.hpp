#pragma once

#include <string>

#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/stack.hpp"

// The parts of the play screen that are about an online room.
namespace noughts::gui {

// The code and the invite, until the opponent comes.
void add_waiting_room(Stack& stack, Context& context);
// After that: the chat, the connection and the watchers. If cramped, a player's chat button is
// left to go among the game's actions.
void add_room(Stack& stack, Context& context, bool is_cramped);
bool has_chat(const app::TableView& table);
ButtonSpec chat_button(Context& context);
// The latest lines, as many as fit.
void add_chat_log(Scene& scene, Rect area, const app::TableView& table);

void copy_invite(Context& context);
// By the share sheet, where there is one.
void send_invite(Context& context, const std::string& invite);
void tell_friend_to_move(Context& context);
void step_away(Context& context);
ButtonSpec leave_button(const Context& context);

}  // namespace noughts::gui
