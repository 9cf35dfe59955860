#pragma once

#include <string_view>

#include "client/app/app.hpp"
#include "common/base/exit_code.hpp"

namespace noughts::terminal {

// Whether there is a person at a terminal that can redraw its screen.
bool has_screen();

// Asks on an ordinary line, for one of `letters`. Empty if the player leaves instead.
std::optional<char> ask(std::string_view question, std::string_view letters);

// Round after round on a full screen, until the player quits.
ExitCode play_on_screen(app::App& app);

}  // namespace noughts::terminal
