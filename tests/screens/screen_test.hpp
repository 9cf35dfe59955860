#pragma once

#include <gmock/gmock.h>

#include "tests/screens/tab.hpp"

namespace noughts::test {

class ScreenTest : public testing::Test {
protected:
    static constexpr Settings bare{.arrows = 0, .stars = StarPattern::off};
    static constexpr std::string_view x_wins = "b1 a2 b2 c2 b3";

    // As a start with flags.
    Tab& start(const Settings& settings = {}, const app::Players& players = {}) {
        return tab_.emplace(
            machine, app::Options{.settings = settings, .players = players, .chooses_game = true});
    }

    static std::string score_in(const Tab& tab) {
        return tab.text("score-x") + '-' + tab.text("score-o");
    }

    Machine machine;

private:
    std::optional<Tab> tab_;
};

}  // namespace noughts::test
