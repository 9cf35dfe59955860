#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/gui/widgets/stack.hpp"

namespace noughts::gui {

// The way back, what the screen shows, and the menu.
struct TopBar {
    struct Note {
        std::string id;
        std::string text;
        // Empty if it is the text.
        std::string spoken;
    };

    ButtonSpec back;
    std::string title;
    // Quieter, after the title or under it.
    std::vector<Note> notes;
    std::optional<ButtonSpec> menu;

    // It must outlive the stack.
    void add_to(Stack& stack) const;

private:
    void build_words(Scene& scene, Rect area) const;
};

}  // namespace noughts::gui
