#include "client/gui/widgets/text_field.hpp"

#include "common/base/text.hpp"

namespace noughts::gui {
namespace {

constexpr Font field_font = body_font;

}  // namespace

std::string TextEdit::text() const {
    return encode_utf8(characters_);
}

void TextEdit::replace(std::string_view text) {
    select_all();
    insert(text);
}

void TextEdit::insert(std::string_view text) {
    if (selected_) {
        erase(0);
    }
    const std::u32string added =
        decode_utf8(printable(text, longest_)).substr(0, longest_ - characters_.size());
    characters_.insert(caret_, added);
    caret_ += added.size();
}

void TextEdit::move_caret(std::size_t to) {
    caret_ = std::min(to, characters_.size());
    selected_ = false;
}

void TextEdit::erase(std::size_t at) {
    if (selected_) {
        characters_.clear();
        move_caret(0);
    } else if (at < characters_.size()) {
        characters_.erase(at, 1);
        move_caret(at);
    }
}

bool TextEdit::press(Key key) {
    switch (key) {
        case Key::left: move_caret(std::max<std::size_t>(caret_, 1) - 1); return true;
        case Key::right: move_caret(caret_ + 1); return true;
        case Key::home: move_caret(0); return true;
        case Key::end: move_caret(characters_.size()); return true;
        case Key::backspace: erase(caret_ - 1); return true;
        case Key::erase: erase(caret_); return true;
        default: return false;
    }
}

std::string TextField::slice(std::size_t from, std::size_t to) const {
    return encode_utf8(edit_->characters().substr(from, to - from));
}

float TextField::width_of(std::size_t from, std::size_t to) const {
    return canvas_->width_of(slice(from, to), field_font);
}

std::size_t TextField::first_shown() const {
    std::size_t first = edit_->caret();
    while (first > 0 && width_of(first - 1, edit_->caret()) <= text_area().width) {
        --first;
    }
    return first;
}

std::size_t TextField::count_within(std::size_t first, float width) const {
    std::size_t count = 0;
    while (first + count < edit_->characters().size() &&
           width_of(first, first + count + 1) <= width) {
        ++count;
    }
    return count;
}

void TextField::paint(Canvas& canvas, const Attention& attention) const {
    canvas.box(rect(), theme::radius, theme::background);
    canvas.outline(rect(), theme::radius, 1, attention.focused ? theme::text : theme::rule);
    const Rect area = text_area();
    const std::size_t first = attention.focused ? first_shown() : 0;
    const std::size_t last = first + count_within(first, area.width);
    if (attention.focused && edit_->is_selected()) {
        canvas.block({area.x, area.y + 6, width_of(first, last), area.height - 12}, theme::lit);
    }
    if (edit_->characters().empty()) {
        canvas.text(spec_.placeholder, area, field_font, theme::quiet_text, Align::left);
    }
    canvas.text(slice(first, last), area, field_font, theme::text, Align::left);
    // It does not blink, so that an idle window has nothing to draw.
    if (attention.focused) {
        canvas.block({area.x + width_of(first, edit_->caret()), area.y + 7, 1, area.height - 14},
                     theme::text);
    }
}

bool TextField::handle(const Input& input) {
    const std::string before = edit_->text();
    const bool is_handled = edit(input);
    if (edit_->text() != before) {
        spec_.on_change(edit_->text());
    }
    return is_handled;
}

bool TextField::edit(const Input& input) {
    if (const auto at = click_of(input)) {
        edit_->move_caret(first_shown() + count_within(first_shown(), at->x - text_area().x + 3));
    } else if (is_shortcut(input, 'v') || std::holds_alternative<input::Clicked>(input)) {
        spec_.on_paste();
    } else if (const auto* edited = std::get_if<input::Edited>(&input)) {
        edit_->replace(edited->text);
    } else if (is_shortcut(input, 'a')) {
        edit_->select_all();
    } else if (is_key(input, Key::enter)) {
        spec_.on_enter();
    } else if (const auto* typed = std::get_if<input::Typed>(&input)) {
        // No code or address has an accent, so on AZERTY such a key means its digit.
        const auto digit =
            typed->character > 0x7F && !spec_.is_prose ? digit_of(input) : std::nullopt;
        edit_->insert(digit ? std::to_string(*digit) : encode_utf8({&typed->character, 1}));
    } else {
        const auto* pressed = std::get_if<input::Pressed>(&input);
        return pressed != nullptr && edit_->press(pressed->key);
    }
    return true;
}

}  // namespace noughts::gui
