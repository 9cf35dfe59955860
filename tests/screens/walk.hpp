#pragma once

#include <functional>
#include <list>
#include <set>
#include <string>
#include <vector>

#include "tests/screens/tab.hpp"

// Seeded random use of the offline screens, with a law checked after each step.
namespace noughts::test {

struct Step {
    enum class Kind : std::uint8_t {
        tap,
        double_tap,
        quick_moves,
        key,
        hold,
        type,
        paste,
        wait,
        pounce,  // on the first button that appears by itself
        hide,
        reload,
        reopen,
        switch_tab,
    };

    Kind kind;
    // A widget's id, a key or a text.
    std::string what;
    std::string part;
    Milliseconds time{};
};

// One person, with up to two tabs on one machine.
class Visitor {
public:
    explicit Visitor(Seed seed);

    Machine& machine() { return machine_; }
    // The one in view comes first.
    std::list<Tab>& tabs() { return tabs_; }
    Tab& tab() { return tabs_.front(); }

    // A step whose widget is not there does nothing, so that any part of a walk can be replayed.
    void take(const Step& step);

private:
    void switch_tab();

    Machine machine_;
    std::list<Tab> tabs_;
};

// Takes the step, and says how it broke the law. Empty if it did not.
using Law = std::function<std::string(Visitor& visitor, const Step& step)>;

// "table", "analysis" or the like, or a dialog's title.
std::string screen_of(const Tab& tab);
Strings playable_cells(const Tab& tab);
bool has_widget(const Tab& tab, const Step& step);

struct Findings {
    // For each walk that failed, the shortest that still does.
    Strings failures;
    std::set<std::string> screens;
    // Not if NOUGHTS_WALKS asked for fewer walks than it takes to see every screen.
    bool is_thorough = true;
};

// `make_law` gives each walk a law with a memory of its own.
Findings walk(const std::function<Law()>& make_law);

}  // namespace noughts::test
