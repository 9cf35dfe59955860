#include "client/terminal/commands.hpp"

#include "client/app/status.hpp"
#include "client/platform/console.hpp"
#include "client/platform/system.hpp"
#include "client/terminal/line_game.hpp"
#include "client/terminal/pages.hpp"
#include "client/terminal/screen_game.hpp"
#include "common/record/position_json.hpp"

namespace noughts::terminal {
namespace {

ExitCode print(std::string_view text) {
    return platform::write_output(text) ? ExitCode::success
                                        : fail(program, "cannot write to standard output");
}

// One run of a playing command.
class Sitting {
public:
    explicit Sitting(app::Options options) : app_(prepared(std::move(options)), storage_) {}

    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;

    // A command that ends early has had no other chance to say these.
    ~Sitting() {
        for (const std::string& warning : storage_.take_warnings()) {
            warn(program, warning);
        }
    }

    app::App& app() { return app_; }

    // Empty if there is no such game, or if the player declines it.
    std::optional<ExitCode> offer(const app::SessionFilter& is_wanted) {
        if (!has_screen()) {
            return std::nullopt;
        }
        // Held, so that the next to be found is another.
        std::vector<app::Autosave> passed_over;
        while (auto autosave = storage_.find_autosave(is_wanted)) {
            const bool has_others = !storage_.saved_sessions(is_wanted).empty();
            const auto answer = ask(
                fmt::format("Continue {} game? {}{}", passed_over.empty() ? "your last" : "this",
                            app::describe(autosave->session),
                            has_others ? " Enter o to see another." : ""),
                has_others ? "yno" : "yn");
            if (answer == 'o') {
                passed_over.push_back(std::move(*autosave));
            } else if (answer == 'n') {
                app_.decline(std::move(*autosave));
                break;
            } else {
                passed_over.clear();
                return answer ? resume(std::move(*autosave)) : ExitCode::success;
            }
        }
        return std::nullopt;
    }

    ExitCode resume(app::Autosave autosave) {
        autosave.session.move_to(app_.named_relay());
        return play(app_.resume(std::move(autosave)));
    }

    ExitCode play(const Result<>& begun = {}) {
        if (!begun) {
            return fail(program, begun.error().message);
        }
        const bool is_fresh = app_.match().scores == Scores{};
        auto code = app_.online() != nullptr ? wait_for_seat(app_) : std::nullopt;
        if (!code) {
            code = has_screen() ? play_on_screen(app_) : play_by_lines(app_);
        }
        // A player whose terminal went away did not choose to leave.
        const bool had_seat = app_.room().has_value();
        if (!began_on_terminal_ || platform::input_is_terminal()) {
            app_.quit();
        }
        if (app_.room()) {
            platform::write_output(
                "Your seat is saved: noughts-cli resume goes back to it, while your opponent "
                "waits.\n");
            return *code;
        }
        if (had_seat && has_screen()) {
            platform::write_output("You left the room.\n");
        }
        // A script's one game is among the records, and is no series for a person to continue.
        if (!began_on_terminal_ && is_fresh && app_.match().position().is_over()) {
            storage_.forget_autosave();
        }
        return *code;
    }

private:
    static app::Options prepared(app::Options options) {
        platform::catch_stop_requests();
        options.computer_pace = Milliseconds{has_screen() ? 400 : 0};
        return options;
    }

    bool began_on_terminal_ = platform::input_is_terminal();
    app::Storage storage_{platform::user_folders()};
    app::App app_;
};

ExitCode no_relay(std::string_view remedy) {
    return fail(
        program,
        fmt::format("Relay URL not configured: give --relay URL, set NOUGHTS_RELAY, or {}", remedy),
        ExitCode::wrong_call);
}

}  // namespace

ExitCode play(app::Options options) {
    const bool chooses_game = options.chooses_game;
    Sitting sitting{std::move(options)};
    const auto resumed = chooses_game ? std::nullopt : sitting.offer(app::any_session);
    return resumed ? *resumed : sitting.play();
}

ExitCode host(app::Options options, bool on_this_computer) {
    Sitting sitting{std::move(options)};
    if (const auto resumed = sitting.offer(app::holds_host_seat)) {
        return *resumed;
    }
    if (!on_this_computer && sitting.app().relay().empty()) {
        on_this_computer = has_screen() && ask("Relay URL not configured. Host on this computer, "
                                               "reachable on your local network?",
                                               "yn") == 'y';
        if (!on_this_computer) {
            return no_relay("add --here to host on this computer");
        }
    }
    return sitting.play(on_this_computer ? sitting.app().host_on_this_computer()
                                         : sitting.app().host());
}

ExitCode join(app::Options options, const std::string& code_or_invite) {
    Sitting sitting{std::move(options)};
    const auto joining = sitting.app().join(code_or_invite);
    if (!joining && joining.error().message == net::relay_not_configured) {
        return no_relay("join by an invite");
    }
    return sitting.play(joining);
}

ExitCode resume(app::Options options) {
    const bool is_online = options.named_relay.has_value();
    Sitting sitting{std::move(options)};
    auto autosave =
        sitting.app().storage().find_autosave(is_online ? app::holds_a_seat : app::any_session);
    if (!autosave) {
        return fail(program, is_online ? "there is no saved online game to resume on that relay"
                                       : "there is no saved game to resume");
    }
    return sitting.resume(std::move(*autosave));
}

ExitCode replay(const platform::Path& file, bool as_json) {
    const auto game = app::load_record(file);
    if (!game) {
        return fail(program, game.error().message);
    }
    return print(as_json ? write_position(game->position()) + '\n'
                         : joined(record_page(*game, Style::of_standard_output())));
}

ExitCode hint(const platform::Path& file, const app::Options& options) {
    const auto game = app::load_record(file);
    if (!game) {
        return fail(program, game.error().message);
    }
    if (game->position().is_over() || game->position().awaits_roll()) {
        return fail(program, fmt::format("there is no move to suggest: {}",
                                         reason(game->position().is_over() ? Illegal::game_over
                                                                           : Illegal::roll_due)));
    }
    const std::atomic<bool> never{false};
    const engine::Budget budget = app::timed_budget(options.players.think_time, never);
    const Seed seed = options.seed ? *options.seed : platform::random_seed();
    return print(
        to_string(
            engine::Engine{}.choose(game->position(), options.players.level, budget, seed).move) +
        '\n');
}

}  // namespace noughts::terminal
