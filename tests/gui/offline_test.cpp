#include "tests/gui/desktop.hpp"
#include "tests/support/cli.hpp"

namespace noughts::test {
namespace {

TEST(Window, WithNoDisplayItSaysSo) {
    const auto result = run_to_end({built("noughts")});
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(split(result.errors, '\n'), ElementsAre(HasSubstr("no display")));
}

TEST(Window, AHotSeatGameIsDrawnScoredAndSilentOnTheConsole) {
    const Desktop desktop;
    GameWindow window{desktop, ""};
    window.click("play-arrows");
    window.click("play-together");
    EXPECT_TRUE(window.shows("detail", "A mark on a ★"));
    EXPECT_TRUE(window.has_colour("board", "a1", gui::theme::board)) << "a star is no piece";
    window.play("b1");
    EXPECT_TRUE(window.has_colour("board", "b1", gui::theme::x));
    window.click("board", "b1");
    EXPECT_TRUE(window.shows("detail", "taken"));
    EXPECT_TRUE(window.has("chip-o", "enabled"));
    window.play("a2 b2 c2 b3");
    EXPECT_TRUE(window.shows("score-x", "1"));
    for (const char* dimmed : {"chip-x", "chip-o", "up"}) {
        EXPECT_TRUE(window.has(dimmed, "enabled", false));
    }
    window.choose_in_menu("reset-scores");
    EXPECT_TRUE(window.shows("title", "Reset the scores?"));
    window.click("yes");
    EXPECT_TRUE(window.shows("score-x", "0"));
    EXPECT_TRUE(window.shows("headline", "X wins with 3 in a row"));
    window.press("ctrl+q");
    EXPECT_EQ(window.process().exit_code(), 0);
    EXPECT_EQ(window.process().errors(), "");
}

TEST(Window, AllOfAGameCanBePlayedByKeyboard) {
    const Desktop desktop;
    GameWindow window{desktop, ""};
    window.press("ctrl+n Right Right Tab 1 2 Return");
    EXPECT_TRUE(window.shows("game-title", "12x5, 4 in a row"));
    window.press("Return Right space shift+Down");
    EXPECT_TRUE(window.shows("board", "*...*/...../.xo.."));
    window.press("ctrl+z");
    EXPECT_TRUE(window.shows("board", "*...*/.xo.."));
    window.press("Tab");
    EXPECT_TRUE(window.has("up", "focused"));
    window.press("F1 Right Right Right");
    EXPECT_TRUE(window.shows("Shift + arrow key"));
}

TEST(Window, ADoubleClickAndAHeldKeyStayOnTheirScreenAndARestartComesBackToIt) {
    const Desktop desktop;
    {
        GameWindow window{desktop, "--game 3x3"};
        window.play("b1 a2 b2 c2");
        window.press("F1");
        window.hover("cancel");
        desktop.run(split("xdotool click --repeat 2 --delay 20 1"));
        ASSERT_TRUE(window.shows("board", "*x*/oxo/*.*"));
        window.press("Left Down");
        desktop.run(split("xdotool keydown Return sleep 1.5 keyup Return"));
        ASSERT_TRUE(window.shows("headline", "X wins"));
        window.click("undo");
        window.press("F1");
        ASSERT_TRUE(window.shows("title", "Help"));
    }
    GameWindow window{desktop, ""};
    EXPECT_TRUE(window.shows("question", "unfinished after 4 moves"));
    window.click("yes");
    EXPECT_TRUE(window.shows("title", "Help"));
}

TEST(Window, DigitsFollowTheGameAndTheNumberPadItsOwnLayout) {
    const Desktop desktop;
    constexpr const char* pad_seven = "79";
    GameWindow grid{desktop, "--stars off"};
    grid.press(fmt::format("7 {}", pad_seven));
    EXPECT_TRUE(grid.shows("board", "o../.../x.."));
    grid.press(fmt::format("Num_Lock 81 Num_Lock 5"));
    EXPECT_TRUE(grid.shows("board", "o.x/.o./x..")) << "with Num Lock, a key must not play twice";

    GameWindow ultimate{desktop, "--game ultimate", 700};
    ultimate.press("3 7");
    EXPECT_TRUE(ultimate.shows("detail", "X played g3"));
    GameWindow times_two{desktop, "--game times-two", 700};
    times_two.press("7");
    EXPECT_TRUE(times_two.shows("detail", "X played d4"));
}

TEST(Window, DigitsAndCodesWorkOnAzerty) {
    const Desktop desktop;
    desktop.run({"setxkbmap", "fr"});
    GameWindow window{desktop, "--stars off"};
    // By key code: the top row's 1, 4 and 6 unshifted, and then its 2 shifted.
    window.press("10 13 15 shift+11");
    EXPECT_TRUE(window.shows("board", "xo./o.x/..."));
    window.choose_in_menu("online");
    window.click("code");
    window.press("45 16 38 41 shift+11 47");
    EXPECT_TRUE(window.shows("code", "k7qf2m"));
}

TEST(Window, APictureOfTheGameIsSaved) {
    const Desktop desktop;
    GameWindow window{desktop, "--stars off"};
    window.play("b2");
    window.choose_in_menu("share");
    window.click("share-picture");
    ASSERT_TRUE(window.shows("detail", "saved as"));
    const std::string said = window.text("detail");
    EXPECT_THAT(read_text(said.substr(said.find('/'), said.find(".png") + 4 - said.find('/'))),
                testing::StartsWith("\x89PNG"));
}

TEST(Window, OpensARecordFromTheCommandLine) {
    const Desktop desktop;
    const TempFolder folder;
    write_text(folder / "game.json", R"({"game":"3x3","moves":["b2","a1"]})");
    GameWindow window{desktop, (folder / "game.json").string()};
    window.press("Left");
    EXPECT_TRUE(window.shows("board", ".../.x./..."));
}

TEST(Window, TheComputerCanBeToldToMoveNow) {
    const Desktop desktop;
    GameWindow window{desktop, "--game ultimate --computer o --level expert --time-ms 60000"};
    window.play("e5");
    window.click("move-now");
    EXPECT_TRUE(window.shows("headline", "Your turn"));
    EXPECT_TRUE(window.lacks("move-now"));
}

TEST(Window, WhateverIsOnTheClipboardPastingIsHarmless) {
    const Desktop desktop;
    GameWindow window{desktop, ""};
    for (const auto& [content, type] :
         {std::pair<std::string, std::string>{std::string(1'000'000, 'x'), "UTF8_STRING"},
          {std::string(5000, '\x89'), "image/png"}}) {
        const auto owner = desktop.copy(content, type);
        window.press("ctrl+v");
        EXPECT_TRUE(window.shows("problem", "holds no room code"));
        window.press("Escape");
        EXPECT_TRUE(window.lacks("problem"));
    }
    const auto owner = desktop.copy(" k7q f2m\n");
    window.press("ctrl+v");
    EXPECT_TRUE(window.shows("code", "K7QF2M"));
}

TEST(Window, ShortcutsFollowTheActiveLayoutOrTheKeysPosition) {
    // The key codes of A and of Z in each. Caps Lock changes to the second layout.
    for (const auto& [layouts, a, z] :
         {std::tuple{"us,fr", "24", "25"}, {"us,de", "38", "29"}, {"ru", "38", "52"}}) {
        SCOPED_TRACE(layouts);
        const Desktop desktop;
        desktop.run({"setxkbmap", layouts, "-option", "grp:caps_toggle"});
        GameWindow window{desktop, "--stars off"};
        window.play("b2 a1");
        window.press_codes(fmt::format("66 37+{} 37+{}", a, z));
        EXPECT_TRUE(window.shows("board", ".../.x./..."));
        const auto owner = desktop.copy("K7QF2M");
        window.choose_in_menu("online");
        window.click("code");
        window.press_codes("37+55 37+57");
        ASSERT_TRUE(window.shows("code", "K7QF2M"));
        window.click("join");
        ASSERT_TRUE(window.shows("title", "Relay URL not configured")) << "a chord types nothing";
    }
}

TEST(Window, TheNumberRowWorksOnACzechKeyboard) {
    const Desktop desktop;
    desktop.run({"setxkbmap", "cz"});
    GameWindow window{desktop, "--stars off"};
    window.press("14 12");
    EXPECT_TRUE(window.shows("board", "..o/.x./..."));
}

TEST(Window, EnterFirstShowsTheCursorAndOtherButtonsDoNothing) {
    const Desktop desktop;
    GameWindow window{desktop, "--stars off"};
    window.resize(900, 700);
    window.choose_in_menu("new-game");
    window.click("start");
    ASSERT_TRUE(window.lacks("start"));
    window.press("Return Right Return");
    EXPECT_TRUE(window.shows("board", ".../..x/..."));
    const auto owner = desktop.copy("K7QF2M");
    window.choose_in_menu("online");
    for (const char* button : {"2", "8", "9"}) {
        window.click("code", {}, button);
    }
    window.click("code");
    window.type("c");
    ASSERT_TRUE(window.shows("code", "c"));
    EXPECT_EQ(window.text("code"), "c");
    window.press("Escape ctrl+n");
    for (const char* button : {"6", "7", "7", "5"}) {
        window.click("arrows", {}, button);
    }
    EXPECT_TRUE(window.shows("arrows", "2"));
}

TEST(Window, WithNoOpenGlItSaysSoAndWithNoRandrOrAVeryWideScreenItOpens) {
    const Desktop without_opengl{"800x600", {"-extension", "GLX"}};
    const auto result = run_to_end({built("noughts")}, "", without_opengl.launch());
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(split(result.errors, '\n'),
                ElementsAre(testing::AllOf(HasSubstr("OpenGL"), HasSubstr("noughts-cli"))));
    for (const auto& [screen, flags] :
         {std::pair{"800x600", Strings{"-extension", "RANDR"}}, {"3840x600", Strings{}}}) {
        const Desktop desktop{screen, flags};
        const TempFolder folder;
        const Process game{{built("noughts"), "--describe", folder / "widgets.json"},
                           desktop.launch()};
        EXPECT_TRUE(eventually([&] {
            return read_text(folder / "widgets.json").find("play-classic") != std::string::npos;
        })) << screen;
    }
}

TEST(Window, ItHasAnIconAndOpensAtTheSizeThatItWasLeft) {
    const Desktop desktop;
    {
        GameWindow window{desktop, ""};
        EXPECT_THAT(desktop.run({"xprop", "-id", window.id(), "_NET_WM_ICON"}),
                    HasSubstr("64 x 64"));
        window.resize(777, 555);
        window.press("ctrl+q");
        ASSERT_EQ(window.process().exit_code(), 0);
    }
    const TempFolder folder;
    const Process game{{built("noughts"), "--describe", folder / "widgets.json"}, desktop.launch()};
    EXPECT_TRUE(eventually([&] {
        return read_text(folder / "widgets.json").find(R"("size":[777,555])") != std::string::npos;
    }));
}

}  // namespace
}  // namespace noughts::test
