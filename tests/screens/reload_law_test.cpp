// Law 1: restarting at any moment gives back the same view.

#include "tests/screens/laws.hpp"

namespace noughts::test {
namespace {

// No walk has it, so the copy does not name its files as the original did.
constexpr Seed another_seed = ~Seed{0};

std::string compare(const Tab& tab, const Tab& restarted) {
    Tab::Picture before = tab.picture();
    Tab::Picture after = restarted.picture();
    // A hint is a passing notice too.
    Strings passing = split("problem clock-x clock-o");
    passing = passing + split(tab.view().notices.empty() ? "" : "detail");
    passing = passing + split(tab.table().hint ? "headline" : "");
    for (const std::string& id : passing) {
        before.erase(id);
        after.erase(id);
    }
    const auto& clock = tab.table().clock;
    const auto& restored = restarted.table().clock;
    for (const Side side : both_sides) {
        // A running clock is saved every two seconds.
        const Seconds slack{clock && clock->running == side ? 2 : 0};
        if (clock && restored &&
            (clock->running != restored->running ||
             abs(restored->left[side] - clock->left[side]) > slack)) {
            return "the clocks differ";
        }
    }
    return difference(before, after);
}

// Both restarts are made on a copy of the disk, so that the walk goes on undisturbed.
std::string after_a_reload(Visitor& visitor) {
    Tab& tab = visitor.tab();
    Machine copy{another_seed};
    copy.copy_disk(visitor.machine(), tab.held());
    return compare(tab, Tab{copy, {.held_before = tab.held()}, tab.device().pixels});
}

std::string after_reopening(Visitor& visitor) {
    Tab& tab = visitor.tab();
    const Strings held = tab.held();
    const auto autosave = std::ranges::find_if(held, [&](const std::string& name) {
        return visitor.machine().store().has({app::Folder::autosaves, name});
    });
    // An empty board for two is laid afresh from the preferences, and a question is not put again.
    if (tab.view().question ||
        (autosave == held.end() && tab.table().players.computer == app::ComputerSides::none)) {
        return {};
    }
    Machine copy{another_seed};
    copy.copy_disk(visitor.machine(), held);
    Tab reopened{copy, {}, tab.device().pixels};
    // The first screen comes back as it begins, with the game on it.
    if (const app::Place& place = tab.view().place;
        autosave != held.end() && place.is_home() && !place.has_own_position()) {
        const bool is_listed =
            std::ranges::count(reopened.view().ongoing, *autosave, &app::Autosave::name) > 0;
        return is_listed || !app::is_unfinished(tab.table().match.game)
                   ? ""
                   : "the game is not on the first screen";
    }
    if (autosave != held.end()) {
        reopened.app().reply(app::Reply::later);
        reopened.app().perform(app::command::Resume{*autosave});
    }
    if (reopened.view().question) {
        reopened.app().reply(autosave != held.end() ? app::Reply::yes : app::Reply::later);
    }
    reopened.pass({});
    return compare(tab, reopened);
}

TEST(Laws, ARestartGivesBackTheSameView) {
    expect_to_hold([]() -> Law {
        return [](Visitor& visitor, const Step& step) {
            visitor.take(step);
            if (const std::string found = after_a_reload(visitor); !found.empty()) {
                return "after a reload, " + found;
            }
            const std::string found = after_reopening(visitor);
            return found.empty() ? found : "after reopening, " + found;
        };
    });
}

}  // namespace
}  // namespace noughts::test
