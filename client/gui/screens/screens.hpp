#pragma once

#include <memory>

#include "client/gui/screens/context.hpp"

// What shows each of the app's screens.
namespace noughts::gui {

std::shared_ptr<Screen> make_play_screen(Context& context);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Menu& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::NewGame& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::PlayOn& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Online& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Chat& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Watchers& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::MoveSeat& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Games& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Import& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Share& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Settings& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Help& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::Study& screen);
std::shared_ptr<Screen> make_screen(Context& context, const app::PositionEditor& screen);
// The play screen shows an earlier position itself.
inline std::shared_ptr<Screen> make_screen(Context& /*context*/,
                                           const app::screen::LookBack& /*screen*/) {
    return nullptr;
}

// For what the app asks.
std::shared_ptr<Screen> make_question_dialog(Context& context, const app::Question& question);
std::shared_ptr<Screen> make_relay_dialog(Context& context, const app::question::NoRelay& question);

// The ways in that take more than a command.
void open_study(Context& context, bool reviews = false);
// With `computer` in place of the side that it plays now, if that is none.
void open_new_game(Context& context, app::ComputerSides computer = app::ComputerSides::none);
void open_help(Context& context);

}  // namespace noughts::gui
