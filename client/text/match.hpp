#pragma once

#include <string>

#include "client/app/tables/table_view.hpp"

// Clocks, matches and names in words.
namespace noughts::text {

// "3:00", or "0:09.4" when tenths are shown.
std::string time_on(const app::ClockView& clock, Side side);
// "Game 2, first to 3." Empty unless it is a match to so many wins.
std::string standing(const Match& match);
// Empty until someone has won the match.
std::string match_result(const app::TableView& table);
// The player's name, or else the side's letter.
// Empty if it could pass for the reader's own mark.
std::string shown_name(const PlayerName& name);
// Nobody gets to pass for the other player, either.
std::string name_or_letter(const PerSide<PlayerName>& names, Side side);

}  // namespace noughts::text
