#pragma once

#include "client/gui/screens/desk.hpp"

// The ways into the screens and dialogs.
namespace noughts::gui {

std::shared_ptr<View> make_play_screen(Desk& desk);
void open_replay(Desk& desk, const Game& game);

// Filled with the settings in force, and with `players`.
void open_new_game(Desk& desk, app::Players players);
void open_games(Desk& desk);
void open_settings(Desk& desk);
void open_help(Desk& desk);

// Each asks for a relay first, if none is configured.
void start_hosting(Desk& desk);
void start_joining(Desk& desk, const std::string& code_or_invite);

}  // namespace noughts::gui
