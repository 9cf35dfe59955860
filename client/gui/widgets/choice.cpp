#include "client/gui/widgets/choice.hpp"

namespace noughts::gui {

void Choice::paint(Canvas& canvas, const Attention& attention) const {
    if (is_enabled()) {
        canvas.box(rect(), theme::radius, theme::control);
    } else {
        canvas.outline(rect(), theme::radius, 1, theme::control);
    }
    for (int option = 0; option < count(); ++option) {
        const Rect place = place_of(option);
        const bool is_lit = option == spec_.chosen && is_enabled();
        if (is_lit || (attention.pointer && place.contains(*attention.pointer))) {
            canvas.box(place.inset(2), theme::radius - 2, is_lit ? theme::text : theme::lit);
        } else if (option == spec_.chosen) {
            canvas.box(place.inset(2), theme::radius - 2, theme::board);
        }
        const Colour ink = is_enabled() ? theme::text : theme::quiet_text;
        canvas.text(spec_.options[option], place, {13, is_lit}, is_lit ? theme::background : ink);
    }
}

bool Choice::handle(const Input& input) {
    for (int option = 0; option < count(); ++option) {
        const bool is_clicked = click_of(input) && place_of(option).contains(*click_of(input));
        const bool is_next = is_character(input, U' ')
                                 ? option == (spec_.chosen + 1) % count()
                                 : is_key(input, Key::right) && option == spec_.chosen + 1;
        if (is_clicked || is_next || (is_key(input, Key::left) && option == spec_.chosen - 1)) {
            spec_.choose(option);
            return true;
        }
    }
    return false;
}

std::vector<Part> Choice::parts() const {
    std::vector<Part> options(count());
    for (int option = 0; option < count(); ++option) {
        options[option] = {spec_.options[option], place_of(option)};
    }
    return options;
}

bool Choice::is_clipped(const Canvas& canvas) const {
    return std::ranges::any_of(spec_.options, [&](const std::string& option) {
        return canvas.width_of(option, {13, true}) > place_of(0).width - 6;
    });
}

}  // namespace noughts::gui
