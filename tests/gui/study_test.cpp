#include "tests/gui/desktop.hpp"

namespace noughts::test {
namespace {

TEST(StudyWindow, APastedGameIsAnalysedWithAVariationAndCopiedAgain) {
    const Desktop desktop;
    GameWindow window{desktop, "--game 3x3"};
    window.resize(900, 700);
    window.play("b2");
    const auto clipboard = desktop.copy("[X \"Blue\"]\n1. 5-5 5-1\n2. 1-5");
    window.press("ctrl+v");
    ASSERT_TRUE(window.shows("line-3", "3. "));
    EXPECT_TRUE(window.shows("chip-x", "Blue"));
    window.click("back");
    window.click("board", "a1");
    ASSERT_TRUE(window.shows("detail", "X played a1"));
    window.click("back");
    EXPECT_TRUE(window.shows("branch-b2", "Game: b2"));
    window.click("branch-a1");
    window.click("share");
    window.click("more");
    window.click("copy-moves");
    ASSERT_TRUE(window.shows("detail", "Copied"));
    EXPECT_EQ(desktop.run(split("xclip -o -selection clipboard")), "e5 d4 a1");
    window.click("play-on");
    EXPECT_TRUE(window.shows("problem", "kept under Games"));
    window.click("cancel");
    window.click("close");
    EXPECT_TRUE(window.shows("board", "*.*/.x./*.*"));
}

}  // namespace
}  // namespace noughts::test
