#include "client/app/flags.hpp"
#include "client/app/status.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/shell.hpp"
#include "client/platform/display.hpp"

namespace noughts::gui {
namespace {

constexpr const char* program = "noughts";

struct Launch {
    app::Options options;
    bool hosts = false;
    std::string join;
    platform::Path record;
    platform::Path description_file;
    std::vector<int> size;
};

// The offer lies over whatever the flags have begun, and goes once an opponent has come to that.
void offer(Desk& desk, const app::SessionFilter& is_wanted,
           const std::optional<net::RelayAddress>& other_relay = std::nullopt) {
    auto found = desk.app.storage().find_autosave(is_wanted);
    if (!found) {
        return;
    }
    const auto autosave = std::make_shared<app::Autosave>(std::move(*found));
    const bool has_others = !desk.app.storage().saved_sessions(app::any_session).empty();
    ask(desk,
        {.title = "Continue your last game?",
         .text = app::describe(autosave->session) + (has_others ? " Others are under Games." : ""),
         .yes = autosave->session.online ? "Rejoin" : "Continue",
         .if_yes =
             [&desk, autosave, other_relay] {
                 autosave->session.move_to(other_relay);
                 desk.app.leave();
                 desk.app.take_ending();
                 desk.report(desk.app.resume(std::move(*autosave)));
             },
         .no = "Start Afresh",
         .if_no = [&desk, autosave] { desk.app.decline(std::move(*autosave)); },
         .is_moot = [&desk] { return desk.app.has_opponent(); }});
}

void begin(Desk& desk, const Launch& launch, const std::optional<Game>& record) {
    if (record) {
        open_replay(desk, *record);
    } else if (!launch.join.empty()) {
        start_joining(desk, launch.join);
    } else if (launch.hosts) {
        start_hosting(desk);
        offer(desk, app::holds_host_seat, desk.app.named_relay());
    } else if (!launch.options.chooses_game) {
        offer(desk, desk.app.named_relay() ? app::holds_a_seat : app::any_session);
    }
}

ExitCode open_window(Launch launch) {
    std::optional<Game> record;
    if (!launch.record.empty()) {
        auto loaded = app::load_record(launch.record);
        if (!loaded) {
            return fail(program, loaded.error().message);
        }
        record = std::move(*loaded);
    }
    if (const auto display = platform::prepare_display(); !display) {
        return fail(program, display.error().message + "; noughts-cli plays in a terminal");
    }
    platform::catch_stop_requests();
    app::Storage storage{platform::user_folders()};
    if (!launch.options.chooses_game && !launch.hosts) {
        launch.options.settings = storage.preferences().settings;
        launch.options.players.level = storage.preferences().level;
    }
    launch.options.computer_pace = Milliseconds{450};
    app::App app{launch.options, storage};
    const auto window = Window::open(
        launch.size.empty() ? std::nullopt
                            : std::optional{Point{static_cast<float>(launch.size[0]),
                                                  static_cast<float>(launch.size[1])}});
    Shell shell{app, *window, launch.description_file};
    begin(shell.desk(), launch, record);
    shell.run();
    app.quit();
    return ExitCode::success;
}

ExitCode run(int argc, const char* const* argv) {
    CLI::App cli{"Five games of the tic-tac-toe family: together, against the computer, or online.",
                 program};
    Launch launch;
    app::add_game_flags(cli, launch.options);
    app::add_play_flags(cli, launch.options);
    app::add_online_flags(cli, launch.options);
    CLI::Option* host = cli.add_flag("--host", launch.hosts, "Open a room, and play X");
    CLI::Option* join = cli.add_option("--join", launch.join, "Join a room, and play O")
                            ->type_name("CODE_OR_INVITE")
                            ->excludes(host);
    cli.add_option("FILE", launch.record, "A game record to step through")
        ->excludes(host)
        ->excludes(join);
    cli.add_option("--size", launch.size, "The window's size in pixels")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->transform(whole_number({200, 8192}))
        ->type_name("WIDTHxHEIGHT");
    cli.add_option("--describe", launch.description_file,
                   "Keep a JSON list of the widgets here, for scripts and tests")
        ->type_name("FILE");
    if (const auto done = parse_command_line(cli, argc, argv)) {
        return *done;
    }
    launch.options.computer_plays_online = launch.hosts || !launch.join.empty();
    if (const auto allowed =
            app::check_online_players(launch.options.players, launch.hosts ? Side::x : Side::o);
        launch.options.computer_plays_online && !allowed) {
        return fail(program, allowed.error().message, ExitCode::wrong_call);
    }
    return open_window(std::move(launch));
}

}  // namespace
}  // namespace noughts::gui

int main(int argc, char** argv) {
    return noughts::run_program(noughts::gui::program,
                                [&] { return noughts::gui::run(argc, argv); });
}
