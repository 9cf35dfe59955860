#include "tests/screens/screen_test.hpp"

namespace noughts::test {
namespace {

using Endings = ScreenTest;
using testing::Contains;

// How many more shapes the frame has in the middle of the last move's motion than after it.
int flourish_in(Tab& tab) {
    tab.pass(Milliseconds{300});
    const int during = tab.device().shapes;
    tab.pass(Seconds{2});
    return during - tab.device().shapes;
}

TEST_F(Endings, AWinADrawAndAWonMatchEachLookAndSoundTheirOwn) {
    Tab& tab = start({.arrows = 0, .stars = StarPattern::off, .first_to = 2});
    for (const auto& [moves, title, sound] :
         {std::tuple{x_wins, "X wins!", gui::Sound::win},
          {"b2 a1 c1 a3 a2 c2 b1 b3 c3", "A draw", gui::Sound::draw},
          {x_wins, "X wins the match", gui::Sound::match_won}}) {
        tab.play(moves);
        EXPECT_EQ(flourish_in(tab) > 30, sound != gui::Sound::draw);
        EXPECT_THAT(tab.device().written, Contains(title));
        EXPECT_EQ(tab.device().sounds.back(), sound);
        tab.click("rematch");
    }
}

TEST_F(Endings, ALossHasNoFlourishAndTheOpponentsMoveIsFelt) {
    Tab& tab = start(bare, {app::ComputerSides::o});
    tab.play("b2");
    EXPECT_EQ(tab.device().buzzes, 0);
    tab.pass(Seconds{1});
    EXPECT_EQ(tab.device().buzzes, 1);
    tab.click("resign");
    tab.click("yes");
    EXPECT_LE(flourish_in(tab), 0);
    EXPECT_THAT(tab.device().written, Contains("You lose"));
    EXPECT_EQ(tab.device().sounds.back(), gui::Sound::loss);
}

TEST_F(Endings, ReducedMotionHasNoFlourish) {
    Tab& tab = start(bare);
    tab.device().is_still = true;
    tab.play(x_wins);
    EXPECT_EQ(flourish_in(tab), 0);
}

TEST_F(Endings, LowTimeIsFeltOnce) {
    Tab& tab = start({.clock = parse_time_control("1+0")});
    tab.play("b2 b1");
    tab.pass(Seconds{50});
    EXPECT_EQ(tab.device().buzzes, 1);
}

TEST_F(Endings, ThePictureHasTheNamesAndTheScoreAndGoesWithTheLink) {
    Tab tab{machine, {.settings = bare, .chooses_game = true}};
    tab.app().change_preferences(
        [](app::Preferences& kept) { kept.page = "https://games.example/"; });
    tab.app().set_name(PlayerName{"Blue"});
    tab.play(x_wins);
    tab.click("share");
    EXPECT_FALSE(tab.has("copy-record"));
    tab.click("share-picture");
    EXPECT_THAT(tab.device().in_picture,
                testing::IsSupersetOf({"Blue", "1–0", "Noughts · Classic · games.example"}));
    EXPECT_THAT(tab.device().shared_link, testing::StartsWith("https://games.example/#game"));
}

}  // namespace
}  // namespace noughts::test
