#pragma once

#include <optional>
#include <string>

#include "client/app/app.hpp"

// What to ask before a step that cannot be undone. Each is empty if nothing is at stake.
namespace noughts::app {

struct Caution {
    std::string question;
    std::string consequence;
};

std::optional<Caution> caution_before_new_game(const App& app);
std::optional<Caution> caution_before_leaving(const App& app);
std::optional<Caution> caution_before_quitting(const App& app);
Caution caution_before_resigning();

}  // namespace noughts::app
