#pragma once

#include <string_view>

#include "client/app/app.hpp"

namespace noughts::terminal {

// The commands that open the analysis board, and those that work on it. False if the line is none
// of them. `word` is in lower case.
bool enter_for_study(app::App& app, std::string_view word, std::string_view argument);

}  // namespace noughts::terminal
