#include "tests/gui/desktop.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

using Box = std::vector<int>;

// Rounding to pixels may make neighbours share one.
bool overlap(const Box& a, const Box& b) {
    return a[0] + 1 < b[0] + b[2] && b[0] + 1 < a[0] + a[2] && a[1] + 1 < b[1] + b[3] &&
           b[1] + 1 < a[1] + a[3];
}

// A dialog on a small screen may go on below it, and scrolls.
void expect_a_clean_layout(const nlohmann::json& description, bool may_scroll = false) {
    const Box size = description.at("size");
    const auto& widgets = description.at("widgets");
    for (const auto& widget : widgets.items()) {
        SCOPED_TRACE(fmt::format("{} at {}x{}", widget.key(), size[0], size[1]));
        const Box box = widget.value().at("rect");
        EXPECT_FALSE(widget.value().at("clipped"));
        EXPECT_TRUE(box[0] >= 0 && box[1] >= 0 && box[0] + box[2] <= size[0] &&
                    (may_scroll || box[1] + box[3] <= size[1]));
        const std::string role = widget.value().at("role");
        if (std::min(size[0], size[1]) <= 360 &&
            (role == "button" || role == "field" || role == "choice" || role == "stepper")) {
            EXPECT_GE(std::min(box[2], box[3]), 44);
        }
        for (const auto& other : widgets.items()) {
            // A score lies on its chip, and what scrolls goes under what is pinned.
            const auto is_on = [](const std::string& one, const std::string& another) {
                return one.starts_with("score-") && another.starts_with("chip-");
            };
            const bool may_overlap = other.key() == widget.key() ||
                                     is_on(widget.key(), other.key()) ||
                                     is_on(other.key(), widget.key()) ||
                                     widget.value().at("pinned") != other.value().at("pinned");
            EXPECT_TRUE(may_overlap || !overlap(box, other.value().at("rect"))) << other.key();
        }
    }
}

void expect_clean_at_every_size(GameWindow& window, bool may_scroll_if_small = false) {
    for (const auto& [width, height] :
         {std::pair{360, 740}, {740, 360}, {641, 997}, {1397, 481}, {1023, 767}, {640, 480}}) {
        window.resize(width, height);
        expect_a_clean_layout(window.description(),
                              may_scroll_if_small && std::min(width, height) <= 481);
    }
}

TEST(Layout, EveryBoardFitsAndItsCornersCanBeClicked) {
    const Desktop desktop;
    for (const auto& [options, corners] : {std::pair{"--rows 12 --cols 12", "l12 a1"},
                                           {"--rows 3 --cols 12", "l3 a1"},
                                           {"--rows 12 --cols 3", "c12 a1"},
                                           {"--game ultimate", "i9 g7"}}) {
        GameWindow window{desktop, options};
        expect_clean_at_every_size(window);
        window.resize(777, 533);
        window.play(corners);
        expect_clean_at_every_size(window);
    }
}

TEST(Layout, EveryDialogAndTheReviewFit) {
    const Desktop desktop;
    GameWindow window{desktop, ""};
    expect_clean_at_every_size(window);
    window.click("play-arrows");
    ASSERT_TRUE(window.shows("title", "Arrows"));
    expect_clean_at_every_size(window);
    window.click("play-together");
    window.play("b1 a2 b2 c2 b3");
    expect_clean_at_every_size(window);
    for (const char* opener :
         {"new-game", "import", "games", "settings", "help", "online", "share"}) {
        window.choose_in_menu(opener);
        ASSERT_TRUE(window.lacks("reset-scores"));
        expect_clean_at_every_size(window, true);
        window.press("Escape");
        ASSERT_TRUE(window.lacks("title"));
    }
    window.choose_in_menu("help");
    for (const char* page : {"4x4", "MNK", "Ultimate", "Times Two", "Keys"}) {
        window.click("page", page);
        ASSERT_TRUE(window.shows("page", page));
        expect_a_clean_layout(window.description(), true);
    }
    window.press("Escape");
    window.click("review");
    ASSERT_TRUE(window.shows("review-status", "found"));
    expect_clean_at_every_size(window);
}

TEST(Layout, ALongInviteAndALongMessageFit) {
    const RelayProcess relay;
    const Desktop desktop;
    GameWindow window{desktop,
                      fmt::format("--host --relay {}/{}", relay.url(), std::string(150, 'w'))};
    ASSERT_TRUE(window.has("copy-invite", "enabled"));
    window.click("copy-invite");
    ASSERT_TRUE(window.shows("detail", "Invite copied"));
    expect_clean_at_every_size(window, true);
}

TEST(Layout, A4kWindowWithALargerScaleIsClickedAccurately) {
    const Desktop desktop{"3840x2160"};
    GameWindow window{desktop, "--rows 12 --cols 12"};
    window.choose_in_menu("settings");
    window.click("scale", "+");
    ASSERT_TRUE(window.shows("scale", "125"));
    window.press("Escape");
    window.resize(3840, 2160);
    window.play("l12");
    expect_a_clean_layout(window.description());
}

TEST(Layout, TheWindowOpensWhollyOnAWideScreen) {
    const Desktop desktop{"1920x1080"};
    Process game{{built("noughts"), "--size", "640x480"}, desktop.launch()};
    EXPECT_TRUE(eventually([&] {
        const Strings windows = desktop.game_windows();
        return !windows.empty() &&
               desktop.run({"xdotool", "getwindowgeometry", "--shell", windows[0]})
                       .find("X=640\nY=300\n") != std::string::npos;
    }));
}

TEST(Layout, OnAPhoneTheBoardHasTheFullWidthAndLargerTextScrolls) {
    const Desktop desktop;
    GameWindow window{desktop, "--game ultimate"};
    window.resize(360, 740);
    const auto rect_of = [&](const char* id) -> Box {
        return window.description().at("widgets").at(id).at("rect");
    };
    EXPECT_EQ(rect_of("board")[2], 360 - 2 * 16);
    window.choose_in_menu("settings");
    window.click("scale", "+");
    ASSERT_TRUE(window.shows("scale", "125"));
    window.press("Escape");
    ASSERT_TRUE(window.lacks("scale"));
    EXPECT_EQ(rect_of("menu")[3], 55);
    window.choose_in_menu("new-game");
    ASSERT_TRUE(window.has("start", "pinned"));
    const auto is_above_start = [&] {
        return rect_of("starter")[1] + rect_of("starter")[3] <= rect_of("start")[1];
    };
    ASSERT_FALSE(is_above_start());
    for (int step = 0; step < 20; ++step) {
        window.click("start", {}, "5");
    }
    EXPECT_TRUE(eventually(is_above_start));
}

TEST(Layout, AtEveryTextSizeTheKeyboardKeepsTheWholeBoardInViewAndNoNameIsCut) {
    const Desktop desktop;
    GameWindow window{desktop, "--stars off"};
    const auto rect_of = [&](const char* id) -> Box {
        return window.description().at("widgets").at(id).at("rect");
    };
    for (const char* percent : {"125", "150", "175", "200"}) {
        SCOPED_TRACE(percent);
        window.resize(1023, 997);
        for (int i = 0; i < 8; ++i) {
            window.click("board", {}, "4");
        }
        ASSERT_TRUE(eventually([&] { return rect_of("menu")[1] >= 0; }));
        window.choose_in_menu("settings");
        window.click("scale", "+");
        ASSERT_TRUE(window.shows("scale", percent));
        window.press("Escape");
        ASSERT_TRUE(window.lacks("scale"));
        for (const auto& [width, height] : {std::pair{360, 740}, {740, 360}, {640, 480}}) {
            window.resize(width, height);
            window.press("Down");
            EXPECT_TRUE(eventually([&, bottom = height + 1] {
                return rect_of("board")[1] >= -1 &&
                       rect_of("board")[1] + rect_of("board")[3] <= bottom;
            })) << width;
            window.press("F1");
            ASSERT_TRUE(window.shows("page", "3x3"));
            EXPECT_FALSE(window.description().at("widgets").at("page").at("clipped")) << width;
            for (int step = 0; step < 5; ++step) {
                window.press("Down Down Down Down Down");
            }
            EXPECT_TRUE(eventually([&] {
                return rect_of("rule-3")[1] + rect_of("rule-3")[3] <= rect_of("cancel")[1];
            })) << width;
            window.press("Escape");
            ASSERT_TRUE(window.lacks("page"));
        }
    }
}

}  // namespace
}  // namespace noughts::test
