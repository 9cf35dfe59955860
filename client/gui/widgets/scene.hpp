#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "client/gui/widgets/widget.hpp"

namespace noughts::gui {

// Where the keyboard and the pointer are. It outlives scenes.
struct Focus {
    std::string id;
    bool by_keyboard = false;
    // Whether cells are being picked by digit keys, so that those are shown in place of
    // coordinates.
    bool by_digits = false;
    Point pointer{-1, -1};
};

// The widgets on the screen, in the order that they are painted and that Tab visits them.
class Scene {
public:
    // On a small screen things are stacked, and are tall enough for a finger.
    Scene(Canvas& canvas, Focus& focus, bool is_small)
        : canvas_(&canvas), focus_(&focus), is_small_(is_small) {}

    bool is_small() const { return is_small_; }
    float row() const { return is_small_ ? 44 : 38; }
    // How far down it goes.
    float extent() const { return extent_; }
    void reach(float bottom) { extent_ = std::max(extent_, bottom); }

    const Canvas& canvas() const { return *canvas_; }

    template <class Kind, class... Args>
    void add(Args&&... args) {
        widgets_.push_back(std::make_unique<Kind>(std::forward<Args>(args)...));
        widgets_.back()->set_name(std::exchange(next_name_, {}));
        reach(widgets_.back()->rect().bottom());
    }
    void name_next(std::string name) { next_name_ = std::move(name); }

    // What is already there can be seen, but no longer used.
    void cover();
    // The part of the content that is in view. A page is told nothing of its scrolling.
    void look_at(Rect window, bool scrolls_itself) {
        window_ = window;
        scrolls_itself_ = scrolls_itself;
    }
    // Where to put a footer whose own place is `footer`. If that is out of view, all that is added
    // from now on stays at the bottom, while the rest scrolls under it.
    Rect keep_in_view(Rect footer, Colour surface);
    Rect pinned() const { return pinned_; }
    bool is_pinned(const Widget* widget) const;
    bool is_keyboard_in_use() const { return focus_->by_keyboard || focus_->by_digits; }
    // The widget that has the keyboard when no other does.
    void set_home(std::string id) { home_ = std::move(id); }

    // For a widget whose look depends on another's.
    bool is_attended(const std::string& id, Rect rect) const {
        return focus_->by_keyboard ? focus_->id == id : rect.contains(focus_->pointer);
    }

    std::optional<Rect> focused_rect() const;
    bool handle(const Input& input);
    void paint() const;

    // As JSON: the live widgets, with their text and their place in pixels.
    std::string describe(const std::function<bool(const Widget&)>& is_ready) const;

    std::span<const std::unique_ptr<Widget>> live() const {
        return std::span{widgets_}.subspan(first_live_);
    }
    // Each is null if there is none.
    Widget* focused() const;
    Widget* under(Point point) const;

private:
    void move_focus(int step);

    Canvas* canvas_;
    Focus* focus_;
    std::vector<std::unique_ptr<Widget>> widgets_;
    std::size_t first_live_ = 0;
    std::size_t first_pinned_ = SIZE_MAX;
    Rect pinned_;
    Rect window_;
    bool scrolls_itself_ = false;
    std::string home_;
    std::string next_name_;
    bool is_small_;
    float extent_ = 0;
};

}  // namespace noughts::gui
