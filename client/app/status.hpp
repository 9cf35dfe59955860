#pragma once

#include <string>

#include "client/app/app.hpp"

// The state of play in plain words, the same in the window and the terminal.
namespace noughts::app {

// Whose turn it is, or how the game ended.
std::string headline(const App& app);
std::string headline(const Position& position, std::optional<Side> own_side = std::nullopt);

// What the last move did, and why play is where it is.
std::string narration(const Game& game);
// The same, unless an online match has had other news since.
std::string narration(const App& app);

// "(You)", or the computer's level. Empty for two people at one computer.
std::string player_label(const App& app, Side side);

// The lines that a host prints for scripts to read.
std::string room_announcement(const App& app);

// Empty offline.
std::string connection_status(const App& app);

// Whether the two players are cut off from each other for now.
bool has_outage(const App& app);

// Empty unless somebody has asked for a takeback or a rematch.
std::string request_status(const App& app);

// What there is to go back to in a saved session: in full, and in one short line.
std::string describe(const Session& session);
std::string label_of(const Session& session);

}  // namespace noughts::app
