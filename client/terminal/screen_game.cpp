#include "client/terminal/screen_game.hpp"

#include <fmt/ranges.h>

#include "client/app/notice.hpp"
#include "client/platform/console.hpp"
#include "client/platform/system.hpp"
#include "client/terminal/line_editor.hpp"
#include "client/terminal/line_game.hpp"
#include "client/terminal/pages.hpp"
#include "client/terminal/prompt.hpp"

namespace noughts::terminal {
namespace {

constexpr Milliseconds screen_tick{20};
constexpr Milliseconds time_to_fill_a_square{60};
constexpr std::size_t screen_height = 24;
constexpr char control_d = '\x04';

class ScreenGame {
public:
    explicit ScreenGame(app::App& app) : app_(app), prompt_(app, true), seen_(app.match().game) {}

    ExitCode play() {
        {
            const platform::RawMode raw{"\x1b[?1049h", "\x1b[?1049l"};
            while (platform::stop_request() == platform::StopRequest::none && refresh() &&
                   read_keys()) {
            }
        }
        platform::write_output(joined(game_page(app_, {}, style_)));
        return failure_ ? fail(program, failure_->message) : ExitCode::success;
    }

private:
    bool refresh() {
        app_.update(platform::now());
        if (app_.match().game != seen_) {
            const bool moved_on = app_.match().game.length() > seen_.length();
            moved_at_ =
                moved_on && app_.storage().preferences().animation ? platform::now() : Instant{};
            seen_ = app_.match().game;
        }
        // The opponent's doings must not hide behind the help.
        if (complaint_.expire() && app_.online() != nullptr) {
            shows_help_ = false;
        }
        if (const auto remarks = app_.take_remarks(); !remarks.empty()) {
            remarks_ = fmt::format("{}", fmt::join(remarks, " "));
        }
        if (const auto ending = app_.take_ending()) {
            remarks_ = as_sentence(ending->message) + " You can go on offline, or quit with q.";
            failure_ = ending->is_failure() ? ending : std::nullopt;
            shows_help_ = false;
        }
        std::string frame = "\x1b[H";
        for (const std::string& line : screen()) {
            frame += line + "\x1b[K\r\n";
        }
        frame +=
            (shows_help_ ? "Press Space to go back. " : prompt_.text()) + editor_.text() + "\x1b[J";
        const bool is_stale = platform::RawMode::take_disturbance() || frame != drawn_;
        drawn_ = frame;
        return !is_stale || platform::write_output(frame);
    }

    Lines screen() const {
        if (shows_help_) {
            return help_page(app_.match().settings.game);
        }
        const auto filled = std::min<Duration::rep>(
            (platform::now() - moved_at_) / time_to_fill_a_square, Square::count);
        Lines lines = game_page(
            app_,
            {.digit_board = prompt_.digit_board(), .squares_filled = static_cast<int>(filled)},
            style_);
        const bool awaits_guest =
            app_.online() != nullptr &&
            app_.online()->link().state() == net::Link::State::waiting_for_guest;
        if (awaits_guest) {
            lines.push_back("Room code: " + app_.room()->text());
        }
        const std::string& urgent = remarks_.empty() ? complaint_.text() : remarks_;
        for (const std::string& line :
             wrap_to(urgent.empty() && awaits_guest ? "Invite: " + app_.invite() : urgent,
                     page_width)) {
            lines.push_back(style_.paint(line, Ink::star));
        }
        lines.resize(std::min(lines.size(), screen_height - 2));
        return lines;
    }

    // False when the player has gone.
    bool read_keys() {
        const auto keys = platform::read_input(screen_tick);
        const bool stays =
            keys && std::ranges::all_of(*keys, [this](char key) { return press(key); });
        editor_.end_of_burst();
        return stays;
    }

    bool press(char key) {
        if (key == control_d) {
            return !editor_.text().empty();
        }
        if (key == ' ' && editor_.text().empty()) {
            shows_help_ = false;
            return true;
        }
        const bool takes_single_digits = app_.match().settings.game == GameKind::times_two;
        const auto line = editor_.press(key, takes_single_digits ? "qQ?0123456789" : "qQ?");
        // People press Enter after a key that needed none; that should not wipe out its answer.
        if (std::exchange(was_instant_, line && key != '\n' && key != '\r') && line == "") {
            return true;
        }
        if (!line) {
            return true;
        }
        const auto wish = prompt_.enter(*line);
        remarks_.clear();
        complaint_.say(wish ? "" : as_sentence(wish.error().message));
        shows_help_ = wish && *wish == Prompt::Wish::help;
        return !wish || *wish != Prompt::Wish::quit;
    }

    app::App& app_;
    Prompt prompt_;
    LineEditor editor_;
    Style style_ = Style::of_standard_output();
    Game seen_;
    Instant moved_at_;
    // These stay until the next entry.
    std::string remarks_;
    // Why the last entry was refused.
    app::Notice complaint_{app_};
    std::string drawn_;
    std::optional<net::Ending> failure_;
    bool shows_help_ = false;
    bool was_instant_ = false;
};

}  // namespace

bool has_screen() {
    return platform::input_is_terminal() && platform::output_is_terminal() &&
           platform::environment("TERM") != "dumb";
}

std::optional<char> ask(std::string_view question, std::string_view letters) {
    const std::string prompt = fmt::format("({}): ", fmt::join(letters, "/"));
    platform::write_output(joined(wrap_to(question, page_width)) + prompt);
    while (platform::stop_request() == platform::StopRequest::none) {
        const auto typed = platform::read_input(screen_tick);
        const std::string answer = lower_case(trimmed(typed.value_or("q")));
        if (answer.starts_with('q')) {
            break;
        }
        if (answer.find_first_of(letters) == 0) {
            return answer.front();
        }
        platform::write_output(typed->empty() ? "" : prompt);
    }
    return std::nullopt;
}

ExitCode play_on_screen(app::App& app) {
    return ScreenGame{app}.play();
}

}  // namespace noughts::terminal
