#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/app/cautions.hpp"
#include "client/app/digit_picker.hpp"

namespace noughts::terminal {

// What to ask the player, and what each line that they enter means.
class Prompt {
public:
    enum class Wish : std::uint8_t { go_on, help, quit };

    // A script is not asked whether it is sure.
    Prompt(app::App& app, bool asks_first) : app_(&app), asks_first_(asks_first) {}

    std::string text() const;
    std::optional<Square> digit_board() const { return picker_.board(app_->match().position()); }

    // A wrong entry changes nothing.
    Result<Wish> enter(std::string_view line);

private:
    using Step = std::function<Result<Wish>()>;
    struct Question {
        app::Caution caution;
        Step if_yes;
    };

    Result<Wish> ask_first(const std::optional<app::Caution>& caution, Step step);
    Result<Wish> quit();
    Result<Wish> answer(bool yes);
    Result<Wish> command(std::string_view word, std::string_view argument);
    Result<Wish> new_game(std::string_view game);
    Result<> play_digits(std::string_view digits);
    bool is_asked_a_favour() const;

    app::App* app_;
    bool asks_first_;
    app::DigitPicker picker_;
    std::optional<Question> question_;
};

}  // namespace noughts::terminal
