#include "tests/gui/desktop.hpp"

namespace noughts::test {

using nlohmann::json;

Launch Desktop::launch() const {
    // The graphics driver keeps memory until the end, which is no leak of the game's.
    return {{"DISPLAY=" + server_.display(), "HOME=" + home_.path().string(), "LANG=C.UTF-8",
             "ASAN_OPTIONS=detect_leaks=0"}};
}

std::string Desktop::run(const Strings& command, std::string_view input) const {
    const Finished result = run_to_end(command, input, launch());
    EXPECT_EQ(result.code, 0) << command.front() << ": " << result.errors;
    return result.output;
}

std::unique_ptr<Process> Desktop::copy(std::string_view content, const std::string& type) const {
    auto owner = std::make_unique<Process>(
        Strings{"xclip", "-quiet", "-selection", "clipboard", "-t", type}, launch());
    owner->type(content);
    owner->close_input();
    EXPECT_TRUE(eventually([&] {
        return run_to_end(split("xclip -o -selection clipboard -t") + Strings{type}, "", launch())
                   .output == content;
    }));
    return owner;
}

Strings Desktop::game_windows() const {
    return split(run_to_end(split("xdotool search --name ^Noughts"), "", launch()).output, '\n');
}

gui::Colour Desktop::pixel(int x, int y) const {
    const std::string dump = run({"xwd", "-root", "-silent"});
    const auto field = [&](std::size_t index) {
        std::size_t value = 0;
        for (const char byte : dump.substr(4 * index, 4)) {
            value = value * 256 + static_cast<unsigned char>(byte);
        }
        return value;
    };
    // The header's size, the colour table's, and then rows of blue, green, red and a spare byte.
    const std::size_t at = field(0) + 12 * field(19) + y * field(12) + x * field(11) / 8;
    const auto byte = [&](std::size_t offset) {
        return static_cast<std::uint8_t>(dump.at(at + offset));
    };
    return {byte(2), byte(1), byte(0)};
}

GameWindow::GameWindow(const Desktop& desktop, std::string_view arguments, int left,
                       const Strings& environment)
    : desktop_(desktop),
      earlier_windows_(desktop.game_windows()),
      process_(Strings{built("noughts"), "--size", "640x480", "--listen", "127.0.0.1", "--describe",
                       folder_ / "widgets.json"} +
                   split(arguments),
               {desktop.launch().environment + environment}),
      left_(left) {
    if (!eventually([this] { return !description().is_null() || !process_.is_running(); }) ||
        !process_.is_running()) {
        throw std::runtime_error("the window did not open: " + process_.errors());
    }
    Strings windows = desktop_.game_windows();
    std::erase_if(windows, [this](const std::string& id) {
        return std::ranges::count(earlier_windows_, id) > 0;
    });
    id_ = windows.at(0);
    desktop_.run({"xdotool", "windowmove", id_, std::to_string(left), "0"});
}

json GameWindow::description() const {
    const std::string text = read_text(folder_ / "widgets.json");
    return text.empty() ? json{} : json::parse(text);
}

testing::AssertionResult GameWindow::comes_to(
    const std::function<bool(const json&)>& condition) const {
    if (eventually([&] { return condition(description().at("widgets")); })) {
        return testing::AssertionSuccess();
    }
    auto failure = testing::AssertionFailure();
    const json widgets = description().at("widgets");
    for (const auto& widget : widgets.items()) {
        failure << widget.key() << '=' << widget.value().at("text") << ' ';
    }
    return failure;
}

testing::AssertionResult GameWindow::shows(const std::string& id, std::string_view text) {
    return comes_to([&](const json& widgets) {
        return widgets.contains(id) &&
               widgets[id].at("text").get<std::string>().find(text) != std::string::npos;
    });
}

testing::AssertionResult GameWindow::has(const std::string& id, const char* property, bool value) {
    return comes_to([&](const json& widgets) {
        return widgets.contains(id) && widgets[id].at(property) == value;
    });
}

testing::AssertionResult GameWindow::lacks(const std::string& id) {
    return comes_to([&](const json& widgets) { return !widgets.contains(id); });
}

testing::AssertionResult GameWindow::has_colour(const std::string& id, const std::string& part,
                                                gui::Colour colour) {
    const auto centre = centre_of(id, part);
    return comes_to([&](const json& /*widgets*/) {
        const gui::Colour seen = desktop_.pixel(centre.first, centre.second);
        return seen.red == colour.red && seen.green == colour.green && seen.blue == colour.blue;
    });
}

std::string GameWindow::text(const std::string& id) {
    EXPECT_TRUE(shows(id));
    return description().at("widgets").at(id).at("text");
}

std::pair<int, int> GameWindow::centre_of(const std::string& id, const std::string& part) {
    EXPECT_TRUE(shows(id)) << id;
    const json widget = description().at("widgets").at(id);
    const std::vector<int> rect = part.empty() ? widget.at("rect") : widget.at("parts").at(part);
    return {left_ + rect[0] + rect[2] / 2, rect[1] + rect[3] / 2};
}

void GameWindow::hover(const std::string& id, const std::string& part) {
    const auto [x, y] = centre_of(id, part);
    desktop_.run({"xdotool", "mousemove", std::to_string(x), std::to_string(y)});
}

void GameWindow::click(const std::string& id, const std::string& part, const char* button) {
    EXPECT_TRUE(has(id, "ready")) << id;
    const auto [x, y] = centre_of(id, part);
    desktop_.run({"xdotool", "mousemove", std::to_string(x), std::to_string(y), "click", "--delay",
                  "0", button});
}

void GameWindow::choose_in_menu(const std::string& id) {
    click("menu");
    ASSERT_TRUE(shows("title", "Menu"));
    click(id);
}

void GameWindow::play(std::string_view moves) {
    for (const std::string& move : split(moves)) {
        ASSERT_TRUE(has("board", "enabled"));
        const bool is_arrow = parse_move(move)->is_arrow();
        is_arrow ? click(move) : click("board", move);
        const std::string story = (is_arrow ? "slid the board " : "played ") + move;
        ASSERT_TRUE(comes_to([&](const json& widgets) {
            return widgets.contains("rematch") ||
                   (widgets.contains("detail") &&
                    widgets["detail"].at("text").get<std::string>().find(story) !=
                        std::string::npos);
        }));
    }
}

void GameWindow::press(std::string_view keys) {
    desktop_.run(Strings{"xdotool", "windowfocus", "--sync", id_, "key"} + split(keys));
}

void GameWindow::press_codes(std::string_view codes) {
    desktop_.run({"xdotool", "windowfocus", "--sync", id_});
    desktop_.run(Strings{built("noughts-press-keys")} + split(codes));
}

void GameWindow::type(const std::string& text) {
    desktop_.run({"xdotool", "windowfocus", "--sync", id_, "type", text});
}

void GameWindow::resize(int width, int height) {
    desktop_.run({"xdotool", "windowsize", id_, std::to_string(width), std::to_string(height)});
    EXPECT_TRUE(eventually([&] { return description().at("size") == json{width, height}; }));
}

}  // namespace noughts::test
