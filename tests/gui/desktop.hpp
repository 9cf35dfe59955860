#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "client/gui/draw/theme.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/x_server.hpp"

namespace noughts::test {

// An X server of its own, with real pointer and keyboard events.
class Desktop {
public:
    explicit Desktop(const std::string& screen = "1400x1000", const Strings& flags = {})
        : server_(screen, flags) {}

    Launch launch() const;
    // Runs a program on this display, and returns what it printed.
    std::string run(const Strings& command, std::string_view input = {}) const;
    // The clipboard is owned by the returned process.
    std::unique_ptr<Process> copy(std::string_view content,
                                  const std::string& type = "UTF8_STRING") const;
    Strings game_windows() const;
    gui::Colour pixel(int x, int y) const;

private:
    XServer server_;
    TempFolder home_;
};

// The real game in a real window. It finds widgets through --describe, and then clicks on them.
class GameWindow {
public:
    GameWindow(const Desktop& desktop, std::string_view arguments, int left = 0,
               const Strings& environment = {});

    const std::string& id() const { return id_; }
    Process& process() { return process_; }

    // Each waits for the widget to be there.
    void click(const std::string& id, const std::string& part = {}, const char* button = "1");
    void choose_in_menu(const std::string& id);
    void hover(const std::string& id, const std::string& part = {});
    // Clicks each cell or arrow, and waits for the board's story to change, or the game to end.
    void play(std::string_view moves);
    // By xdotool's names.
    void press(std::string_view keys);
    // By key codes, in whichever layout is active.
    void press_codes(std::string_view codes);
    void type(const std::string& text);
    void resize(int width, int height);

    // Each waits until it is so.
    testing::AssertionResult shows(const std::string& id, std::string_view text = {});
    testing::AssertionResult has(const std::string& id, const char* property, bool value = true);
    testing::AssertionResult lacks(const std::string& id);
    testing::AssertionResult has_colour(const std::string& id, const std::string& part,
                                        gui::Colour colour);

    std::string text(const std::string& id);
    nlohmann::json description() const;

private:
    testing::AssertionResult comes_to(
        const std::function<bool(const nlohmann::json& widgets)>& condition) const;
    std::pair<int, int> centre_of(const std::string& id, const std::string& part);

    const Desktop& desktop_;
    TempFolder folder_;
    Strings earlier_windows_;
    Process process_;
    std::string id_;
    int left_;
};

}  // namespace noughts::test
