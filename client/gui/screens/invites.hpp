#pragma once

#include <string>

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/top_bar.hpp"

// Getting a friend to a room.
namespace noughts::gui {

// Whether the player has a room of their own, and nobody has come to it yet.
bool awaits_guest(const app::TableView& table);
// In place of the board, until then: the code, the link and its QR code.
void build_invite(Scene& scene, Rect window, Context& context, const TopBar& bar);

void copy_invite(Context& context);
// By the share sheet, where there is one.
void send_invite(Context& context, const std::string& invite);
void tell_friend_to_move(Context& context);

}  // namespace noughts::gui
