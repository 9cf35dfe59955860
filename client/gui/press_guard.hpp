#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/gui/widgets/scene.hpp"
#include "common/base/time.hpp"
#include "common/match/events.hpp"

namespace noughts::gui {

// Lets input act only on what the player could see. For a moment, a second press in the same place
// does not reach what the first uncovered, and a control that appeared unasked takes no press. A
// held key does not repeat into a new screen.
class PressGuard {
public:
    // What a scene is a picture of.
    struct Showing {
        // Counts the changes of screen.
        int screen = 0;
        bool looks_back = false;
        bool is_game_over = false;
        // What the opponent asks, if anything.
        std::optional<Favour> offer;
        // With another, everything is somewhere else.
        int text_size = 0;
    };

    // Call with each scene. `was_asked` says that any change since the last is the player's doing.
    void follow(const Scene& scene, Showing showing, Instant now, bool was_asked);

    // For input to the scene that was followed last.
    bool admits(const Input& input, const Scene& scene);
    // False if a press on it might not be admitted. In a page, one that `is_pinned` is not where
    // its rectangle says.
    bool is_ready(const Widget& widget, bool is_pinned) const;
    // Until then, something may not be ready.
    Instant wary_until() const;

private:
    struct Control {
        std::string key;
        Rect rect;
        Instant ready_at;
    };
    struct Press {
        Point at;
        Point finger;
        Instant wary_until;
        std::vector<Control> controls_before;
        int text_size;
    };

    std::string key_of(const Widget& widget) const;
    bool has_just_appeared(const Widget& widget) const;
    bool was_uncovered(const Widget& widget, Point at) const;
    bool is_rescaled() const { return last_press_->text_size != showing_.text_size; }
    bool admits_click(const input::Clicked& click, const Widget* widget);
    bool admits_repeat(const Input& input, const Widget* focused) const;
    bool admits_activation(const Widget* focused) const;

    Instant now_;
    Showing showing_;
    std::vector<Control> controls_;
    std::optional<Press> last_press_;
    // When the key that may now be held went down.
    Showing showing_at_key_;
};

}  // namespace noughts::gui
