#include "client/gui/widgets/stepper.hpp"

#include "client/text/words/window.hpp"

namespace noughts::gui {

void Stepper::paint(Canvas& canvas, const Attention& attention) const {
    canvas.outline(rect(), theme::radius, 1, is_enabled() ? theme::rule : theme::control);
    for (const int sign : {-1, 1}) {
        const bool can_step = is_enabled() && spec_.range.contains(spec_.value + sign);
        // Where the two ends nearly meet, they look narrower than they are, to leave the number
        // room.
        const float width = std::min(rect().height, rect().width / 2 - 10);
        const Rect end = sign < 0 ? rect().cut_left(width) : rect().cut_right(width);
        if (can_step) {
            canvas.box(end.inset(3), theme::radius - 3,
                       attention.pointer && end.contains(*attention.pointer) ? theme::lit
                                                                             : theme::control);
        }
        canvas.text(sign < 0 ? "−" : "+", end, {16, can_step},
                    can_step ? theme::text : theme::quiet_text);
    }
    canvas.text(spec_.label({{"value", spec_.value}}), rect(), {body_font.size, is_enabled()},
                is_enabled() ? theme::text : theme::quiet_text);
}

std::string Stepper::name() const {
    return text::then(Widget::name(), spec_.label({{"value", spec_.value}}));
}

std::vector<Part> Stepper::parts() const {
    return {{"-", end_for(-1), words::window.less({{"name", name()}})},
            {"+", end_for(1), words::window.one_more({{"name", name()}})}};
}

int Stepper::steps_in(const Input& input) const {
    if (const auto* scroll = std::get_if<input::Scrolled>(&input)) {
        return scroll->steps;
    }
    const auto is_clicked = [&](int sign) {
        return click_of(input) && end_for(sign).contains(*click_of(input));
    };
    if (is_clicked(1) || is_key(input, Key::right) || is_key(input, Key::up)) {
        return 1;
    }
    return is_clicked(-1) || is_key(input, Key::left) || is_key(input, Key::down) ? -1 : 0;
}

bool Stepper::handle(const Input& input) {
    if (const auto digit = digit_of(input)) {
        const int longer = (typed_->stepper == id() ? typed_->value * 10 : 0) + *digit;
        *typed_ = {id(), longer <= spec_.range.max ? longer : *digit};
        spec_.set(spec_.range.clamp(typed_->value));
        return true;
    }
    *typed_ = {};
    const int steps = steps_in(input);
    if (steps != 0) {
        spec_.set(spec_.range.clamp(spec_.value + steps * spec_.step));
    }
    return steps != 0;
}

}  // namespace noughts::gui
