#include "client/terminal/line_game.hpp"

#include <thread>

#include "client/app/status.hpp"
#include "client/platform/console.hpp"
#include "client/platform/system.hpp"
#include "client/terminal/pages.hpp"
#include "client/terminal/prompt.hpp"

namespace noughts::terminal {
namespace {

constexpr Milliseconds line_tick{5};
constexpr std::size_t longest_line = 1000;

bool must_stop() {
    return platform::stop_request() != platform::StopRequest::none || platform::output_is_closed();
}

// Empty while the online game goes on.
std::optional<ExitCode> report(app::App& app) {
    for (const std::string& remark : app.take_remarks()) {
        warn(program, remark);
    }
    const auto ending = app.take_ending();
    if (!ending) {
        return std::nullopt;
    }
    if (ending->is_failure()) {
        return fail(program, ending->message);
    }
    platform::write_output(as_sentence(ending->message) + '\n');
    return ExitCode::success;
}

class LineGame {
public:
    explicit LineGame(app::App& app) : app_(app), prompt_(app, false) {}

    ExitCode play() {
        while (!must_stop()) {
            app_.update(platform::now());
            show_changes();
            if (const auto ended = report(app_)) {
                return *ended;
            }
            if (is_done()) {
                break;
            }
            if (const auto& request = app_.match().request;
                request && request->asker != app_.own_side()) {
                std::ignore = app_.act(action::Answer{false});
            }
            if (!app_.awaits_move() || app_.awaits_hint() || app_.match().request) {
                std::this_thread::sleep_for(line_tick);
            } else if (!take_turn()) {
                break;
            }
        }
        return ExitCode::success;
    }

private:
    // A host stays until the guest has the result too.
    bool is_done() const {
        const Host* host = app_.online() != nullptr ? app_.online()->host() : nullptr;
        return app_.match().position().is_over() &&
               (host == nullptr || host->guest_has_confirmed_game());
    }

    void show_changes() {
        // A countdown would print the page again every second.
        const auto link =
            app_.online() != nullptr ? std::optional{app_.online()->link().state()} : std::nullopt;
        Shown now{app_.match().game, app::headline(app_),
                  app_.online() != nullptr ? app_.online()->news() : "", link};
        if (now != shown_) {
            shown_ = std::move(now);
            is_prompted_ = false;
            platform::write_output(
                '\n' + joined(game_page(app_, {.digit_board = prompt_.digit_board()}, style_)));
        }
    }

    // False when the player has gone.
    bool take_turn() {
        if (!std::exchange(is_prompted_, true)) {
            platform::write_output(prompt_.text() + (platform::input_is_terminal() ? "" : "\n"));
        }
        const auto line = next_line();
        if (!line) {
            return !at_end_;
        }
        is_prompted_ = false;
        const auto wish = prompt_.enter(*line);
        if (!wish) {
            warn(program, wish.error().message);
        } else if (*wish == Prompt::Wish::help) {
            platform::write_output(joined(help_page(app_.match().settings.game)));
        }
        return !wish || *wish != Prompt::Wish::quit;
    }

    std::optional<std::string> next_line() {
        if (unread_.find('\n') == std::string::npos && !at_end_) {
            const auto more = platform::read_input(line_tick);
            at_end_ = !more;
            unread_.resize(std::min(unread_.size(), longest_line));
            unread_ += more.value_or(unread_.empty() ? "" : "\n");
        }
        const std::size_t end = unread_.find('\n');
        if (end == std::string::npos) {
            return std::nullopt;
        }
        std::string line = unread_.substr(0, end);
        unread_.erase(0, end + 1);
        return line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line;
    }

    struct Shown {
        Game game;
        std::string headline;
        std::string news;
        std::optional<net::Link::State> link;

        bool operator==(const Shown&) const = default;
    };

    app::App& app_;
    Prompt prompt_;
    Style style_ = Style::of_standard_output();
    std::optional<Shown> shown_;
    std::string unread_;
    bool is_prompted_ = false;
    bool at_end_ = false;
};

}  // namespace

std::optional<ExitCode> wait_for_seat(app::App& app) {
    const Instant patient_until = platform::now() + Seconds{3};
    bool has_explained = false;
    while (!app.room()) {
        app.update(platform::now());
        if (const auto ended = report(app); ended || must_stop()) {
            return ended.value_or(ExitCode::success);
        }
        if (platform::now() > patient_until && !std::exchange(has_explained, true)) {
            platform::write_output(app::connection_status(app) + " Ctrl-C cancels.\n");
        }
        std::this_thread::sleep_for(line_tick);
    }
    if (app.online()->host() != nullptr) {
        platform::write_output(app::room_announcement(app));
    }
    return std::nullopt;
}

ExitCode play_by_lines(app::App& app) {
    return LineGame{app}.play();
}

}  // namespace noughts::terminal
