#pragma once

#include <string>

#include "client/app/app_view.hpp"
#include "client/gui/screens/top_bar.hpp"

// What the play screen says.
namespace noughts::gui {

// What the player must not miss, such as a refusal or an outage. Mostly empty.
std::string urgent_words(const app::AppView& view);
// The last move, or before there is one, the rules. With `is_brief`, no more than two lines hold.
std::string quiet_words(const app::TableView& table, bool is_brief);
// The clock, the match, the draws and the watchers.
std::vector<TopBar::Note> notes_on(const app::TableView& table);

}  // namespace noughts::gui
