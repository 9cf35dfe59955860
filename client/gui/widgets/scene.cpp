#include "client/gui/widgets/scene.hpp"

#include <nlohmann/json.hpp>

#include "common/base/json.hpp"

namespace noughts::gui {

Widget* Scene::focused() const {
    for (const std::string& id : {focus_->id, home_}) {
        for (const auto& widget : live()) {
            if (widget->takes_focus() && widget->id() == id) {
                return widget.get();
            }
        }
    }
    return nullptr;
}

std::optional<Rect> Scene::focused_rect() const {
    return focused() != nullptr ? std::optional{focused()->rect()} : std::nullopt;
}

Widget* Scene::under(Point point) const {
    const auto widgets = live();
    const auto found =
        std::ranges::find_if(widgets.rbegin(), widgets.rend(), [point](const auto& widget) {
            return widget->takes_focus() && widget->rect().contains(point);
        });
    return found == widgets.rend() ? nullptr : found->get();
}

void Scene::move_focus(int step) {
    std::vector<const Widget*> stops;
    for (const auto& widget : live()) {
        if (widget->takes_focus()) {
            stops.push_back(widget.get());
        }
    }
    if (!stops.empty()) {
        const auto index = std::ranges::find(stops, focused()) - stops.begin();
        focus_->id = stops[(index + step + stops.size()) % stops.size()]->id();
    }
}

bool Scene::handle(const Input& input) {
    if (const auto* click = std::get_if<input::Clicked>(&input)) {
        Widget* const widget = under(click->at);
        *focus_ = {.id = widget != nullptr && widget->keeps_focus_after_click() ? widget->id() : "",
                   .pointer = click->at};
        return widget != nullptr && widget->handle(input);
    }
    if (const auto* moved = std::get_if<input::Focused>(&input)) {
        if (Widget* const widget = under(moved->at)) {
            *focus_ = {.id = widget->id(), .by_keyboard = true, .by_digits = focus_->by_digits};
            widget->handle(input);
        }
        return true;
    }
    if (const auto* scroll = std::get_if<input::Scrolled>(&input)) {
        return under(scroll->at) != nullptr && under(scroll->at)->handle(input);
    }
    // Nothing is played at a cursor that was not shown, or by a key that was meant for a button.
    if (const Widget* board = focused(); is_activation(input) && board != nullptr &&
                                         board->role() == Role::board && board->is_enabled()) {
        const bool was_meant =
            focus_->by_keyboard && (focus_->id.empty() || focus_->id == board->id());
        focus_->id.clear();
        focus_->by_keyboard = true;
        if (!was_meant) {
            return true;
        }
    }
    const auto* pressed = std::get_if<input::Pressed>(&input);
    focus_->by_keyboard =
        focus_->by_keyboard || (pressed != nullptr && pressed->key != Key::escape);
    if (focused() != nullptr && focused()->handle(input)) {
        return true;
    }
    if (is_key(input, Key::tab)) {
        move_focus(pressed->shift ? -1 : 1);
    }
    return is_key(input, Key::tab);
}

void Scene::paint() const {
    const Widget* const with_focus = focused();
    const Widget* const hovered = focus_->by_keyboard ? nullptr : under(focus_->pointer);
    for (const auto& widget : widgets_) {
        widget->paint(*canvas_,
                      {widget.get() == hovered ? std::optional{focus_->pointer} : std::nullopt,
                       widget.get() == with_focus, focus_->by_keyboard});
    }
    if (with_focus != nullptr && focus_->by_keyboard) {
        canvas_->outline(with_focus->rect().inset(-3), theme::radius + 3, 2, theme::star);
    }
}

std::string Scene::describe(const std::function<bool(const Widget&)>& is_ready) const {
    const auto pixels = [scale = canvas_->scale()](Rect rect) {
        return Json{std::lround(rect.x * scale), std::lround(rect.y * scale),
                    std::lround(rect.width * scale), std::lround(rect.height * scale)};
    };
    Json widgets = Json::object();
    for (const auto& widget : live()) {
        if (widget->id().empty()) {
            continue;
        }
        Json& entry = widgets[widget->id()];
        entry = {{"rect", pixels(widget->rect())},
                 {"role", name_of(widget->role())},
                 {"name", widget->name()},
                 {"text", widget->text()},
                 {"enabled", widget->is_enabled()},
                 {"ready", is_ready(*widget)},
                 {"focused", widget.get() == focused()},
                 {"clipped", widget->is_clipped(*canvas_)}};
        for (const Part& part : widget->parts()) {
            entry["parts"][part.name] = pixels(part.rect);
            entry["labels"].push_back({part.name, part.label});
            if (part.is_current) {
                entry["current"] = part.name;
            }
        }
    }
    return to_text(widgets);
}

}  // namespace noughts::gui
