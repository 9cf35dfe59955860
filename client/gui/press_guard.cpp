#include "client/gui/press_guard.hpp"

#include <algorithm>
#include <utility>

#include "common/base/result.hpp"

namespace noughts::gui {

namespace {

constexpr Milliseconds time_to_see{400};
// A finger does not come down twice on the very same spot.
constexpr float same_place = 24;

bool is_control(const Widget& widget) {
    const Role role = widget.role();
    return !widget.id().empty() && role != Role::text && role != Role::heading &&
           role != Role::status;
}

// Empty for input that is no key.
std::optional<bool> repeats(const Input& input) {
    return std::visit(
        [](const auto& kind) -> std::optional<bool> {
            if constexpr (requires { kind.is_repeat; }) {
                return kind.is_repeat;
            }
            return std::nullopt;
        },
        input);
}

bool only_steps(const Input& input) {
    const auto* pressed = std::get_if<input::Pressed>(&input);
    const bool is_arrow = is_key(input, Key::left) || is_key(input, Key::right) ||
                          is_key(input, Key::up) || is_key(input, Key::down);
    return (is_arrow && !pressed->shift) || is_key(input, Key::tab) || is_character(input, U',') ||
           is_character(input, U'.') || is_shortcut(input, 'z') || is_shortcut(input, 'y');
}

}  // namespace

// A button with another label does another thing. So does the answer to another offer, and the
// board of an earlier position.
std::string PressGuard::key_of(const Widget& widget) const {
    const bool answers = showing_.offer && (widget.id() == "accept" || widget.id() == "decline");
    return fmt::format("{} {} {} {} {} {}", showing_.screen, showing_.text_size, widget.id(),
                       answers ? name_of(*showing_.offer) : "",
                       widget.role() == Role::button ? widget.text() : "",
                       widget.role() == Role::board && showing_.looks_back);
}

void PressGuard::follow(const Scene& scene, Showing showing, Instant now, bool was_asked) {
    now_ = now;
    showing_ = showing;
    const std::vector<Control> before = std::exchange(controls_, {});
    for (const auto& widget : scene.live()) {
        if (!is_control(*widget)) {
            continue;
        }
        Control control{key_of(*widget), widget->rect()};
        const auto known = std::ranges::find(before, control.key, &Control::key);
        if (known != before.end() && known->rect.contains(control.rect.centre())) {
            control.ready_at = known->ready_at;
        } else if (!was_asked && widget->role() != Role::board) {
            control.ready_at = now + time_to_see;
        }
        controls_.push_back(std::move(control));
    }
}

bool PressGuard::admits(const Input& input, const Scene& scene) {
    if (const auto* click = std::get_if<input::Clicked>(&input)) {
        return admits_click(*click, scene.under(click->at));
    }
    const auto is_repeat = repeats(input);
    if (is_repeat == true) {
        return admits_repeat(input, scene.focused());
    }
    showing_at_key_ = is_repeat ? showing_ : showing_at_key_;
    return !is_activation(input) || admits_activation(scene.focused());
}

bool PressGuard::admits_click(const input::Clicked& click, const Widget* widget) {
    if (widget == nullptr) {
        return true;
    }
    const Point finger = click.finger.value_or(click.at);
    if (has_just_appeared(*widget) ||
        (was_uncovered(*widget, click.at) &&
         ((finger - last_press_->finger).length() <= same_place || is_rescaled()))) {
        return false;
    }
    last_press_ = {click.at, finger, now_ + time_to_see, controls_, showing_.text_size};
    return true;
}

bool PressGuard::admits_repeat(const Input& input, const Widget* focused) const {
    if (showing_.screen != showing_at_key_.screen ||
        showing_.is_game_over != showing_at_key_.is_game_over) {
        return false;
    }
    const bool is_typing = focused != nullptr && focused->role() == Role::field;
    return is_typing ? !is_key(input, Key::enter) && !is_key(input, Key::escape)
                     : only_steps(input);
}

// Enter also stands for a screen's main button, wherever the focus is.
bool PressGuard::admits_activation(const Widget* focused) const {
    const bool is_its_own = focused != nullptr && focused->is_enabled() &&
                            (focused->role() == Role::board || focused->role() == Role::field ||
                             focused->role() == Role::button);
    return is_its_own ? !has_just_appeared(*focused)
                      : std::ranges::none_of(controls_, [this](const Control& control) {
                            return now_ < control.ready_at;
                        });
}

bool PressGuard::has_just_appeared(const Widget& widget) const {
    const auto control = std::ranges::find(controls_, key_of(widget), &Control::key);
    return control != controls_.end() && now_ < control->ready_at;
}

bool PressGuard::was_uncovered(const Widget& widget, Point at) const {
    return last_press_ && now_ < last_press_->wary_until &&
           std::ranges::none_of(
               last_press_->controls_before,
               [&, key = key_of(widget)](const Control& control) {
                   return control.key == key && control.rect.contains(at);
               });
}

bool PressGuard::is_ready(const Widget& widget, bool is_pinned) const {
    if (!is_control(widget)) {
        return true;
    }
    const Rect reach = widget.rect().inset(-same_place);
    return !has_just_appeared(widget) &&
           !(was_uncovered(widget, widget.rect().centre()) &&
             (is_pinned || is_rescaled() || reach.contains(last_press_->at) ||
              reach.contains(last_press_->finger)));
}

Instant PressGuard::wary_until() const {
    Instant last = last_press_ ? last_press_->wary_until : Instant{};
    for (const Control& control : controls_) {
        last = std::max(last, control.ready_at);
    }
    return last;
}

}  // namespace noughts::gui
