#include "client/gui/screens/top_bar.hpp"

namespace noughts::gui {
namespace {

constexpr float bar_height = 44;
constexpr float between = 7;

std::string shown(const TopBar::Note& note, bool is_first) {
    return is_first ? note.text : "· " + note.text;
}

}  // namespace

void TopBar::add_to(Stack& stack) const {
    stack.add(bar_height, [this, &scene = stack.scene()](Rect row) {
        // The symbols, and not their buttons, line up with what is below.
        row = row.inset(-std::min(row.x, 10.0F), 0);
        scene.add<Button>(row.cut_left(bar_height), back.as(Look::bare_symbol, Symbol::back));
        const Rect corner = row.cut_right(bar_height);
        build_words(scene, row);
        if (menu) {
            scene.add<Button>(corner, menu->as(Look::bare_symbol, Symbol::menu));
        }
    });
}

void TopBar::build_words(Scene& scene, Rect area) const {
    const Canvas& canvas = scene.canvas();
    const Font font = canvas.width_of(title, button_font) < area.width ? button_font : bold_font;
    const float title_width = std::min(canvas.width_of(title, font) + 1, area.width);
    std::vector<float> widths;
    float all = -between;
    for (const Note& note : notes) {
        const float width = canvas.width_of(shown(note, widths.empty()), body_font) + 1;
        if (all + between + width > area.width) {
            break;
        }
        widths.push_back(width);
        all += between + width;
    }
    const bool is_one_line = title_width + between + all <= area.width;
    Rect line = Rect::around(area.centre(), is_one_line ? title_width + between + all : all,
                             bar_height - 4);
    const Rect place = is_one_line ? line.cut_left(title_width, between)
                                   : Rect::around(line.cut_top(20).centre(), title_width, 20);
    scene.add<Label>("game-title", place, title,
                     TextStyle{font, theme::text, Align::centre, Role::heading});
    for (std::size_t i = 0; i < widths.size(); ++i) {
        scene.add<Label>(notes[i].id, line.cut_left(widths[i], between), shown(notes[i], i == 0),
                         quiet_style(), notes[i].spoken.empty() ? notes[i].text : notes[i].spoken);
    }
}

}  // namespace noughts::gui
