// Law 5: input acts only on what the player could see, and nothing else is slowed.

#include "tests/screens/laws.hpp"

namespace noughts::test {
namespace {

// Looking back changes what the board does, and nothing else.
std::string whole_screen_of(const Tab& tab) {
    return screen_of(tab) == "looking back" ? "table" : screen_of(tab);
}

std::string under(const Tab& tab, gui::Point at) {
    std::string found = tab.has("board") && tab.rect_of("board").contains(at)
                            ? screen_of(tab)
                            : whole_screen_of(tab);
    for (const auto& widget : tab.widgets().items()) {
        if (tab.rect_of(widget.key()).contains(at)) {
            found += ", " + widget.key();
            found += widget.value().at("role") == "button" ? tab.text(widget.key()) : "";
        }
    }
    return found;
}

// Empty if `act` changes nothing.
std::string effect_of(const Tab& tab, const std::function<void()>& act) {
    const Tab::Picture before = tab.picture();
    act();
    return difference(before, tab.picture());
}

std::string double_tap(Tab& tab, const Step& step) {
    if (!has_widget(tab, step)) {
        return {};
    }
    const gui::Point at = tab.rect_of(step.what, step.part).centre();
    const std::string first = under(tab, at);
    tab.tap(at);
    tab.pass(step.time);
    const std::string second = under(tab, at);
    const std::string effect = effect_of(tab, [&] { tab.tap(at); });
    return first == second || effect.empty() ? "" : "the second tap reached " + second;
}

std::string hold(Tab& tab, const Step& step) {
    const auto screen = [&] {
        return std::pair{whole_screen_of(tab), tab.table().position().is_over()};
    };
    const auto first = screen();
    tab.press_key(step.what);
    for (int repeat = 0; repeat < 3; ++repeat) {
        const auto now = screen();
        if (!effect_of(tab, [&] { tab.press_key(step.what, true); }).empty() && now != first) {
            return "the key repeated into " + now.first;
        }
    }
    return {};
}

std::string pounce(Tab& tab, const Step& step) {
    constexpr Milliseconds frame{200};
    for (Milliseconds waited{}; waited < step.time; waited += frame) {
        const Tab::Picture before = tab.picture();
        tab.pass(frame);
        for (const auto& [id, text] : tab.picture()) {
            if (!before.contains(id) && tab.widgets().at(id).at("role") == "button") {
                const gui::Point at = tab.rect_of(id).centre();
                return effect_of(tab, [&] { tab.tap(at); }).empty()
                           ? ""
                           : id + " took a press as it appeared";
            }
        }
    }
    return {};
}

std::string quick_moves(Tab& tab) {
    for (int move = 0; move < 2 && screen_of(tab) == "table" && !playable_cells(tab).empty();
         ++move) {
        const int length = tab.table().match.game.length();
        tab.tap(tab.rect_of("board", playable_cells(tab).front()).centre());
        if (tab.table().match.game.length() == length) {
            return "a quick move was not played";
        }
    }
    return {};
}

std::string steady_finger(Visitor& visitor, const Step& step) {
    Tab& tab = visitor.tab();
    tab.pass(Milliseconds{500});
    switch (step.kind) {
        case Step::Kind::double_tap: return double_tap(tab, step);
        case Step::Kind::hold: return hold(tab, step);
        case Step::Kind::pounce: return pounce(tab, step);
        case Step::Kind::quick_moves: return quick_moves(tab);
        default: visitor.take(step); return {};
    }
}

TEST(Laws, InputActsOnlyOnWhatCouldBeSeen) {
    expect_to_hold([]() -> Law { return steady_finger; });
}

}  // namespace
}  // namespace noughts::test
