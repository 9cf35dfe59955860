#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/stack.hpp"

namespace noughts::gui {

// What the table asks of the player, while the game goes on round it.
struct Offer {
    std::string id;
    std::string question;
    std::vector<ButtonSpec> answers;

    // The most pressing, if there is any.
    static std::optional<Offer> at(Context& context);
    // In a frame of its own.
    void add_to(Stack& stack) const;
};

}  // namespace noughts::gui
