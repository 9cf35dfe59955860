#include "client/gui/shell.hpp"

#include <thread>

#include <fmt/ranges.h>

#include "client/app/game_guide.hpp"
#include "client/app/status.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/platform/console.hpp"
#include "client/platform/system.hpp"

namespace noughts::gui {
namespace {

constexpr Point smallest_layout{640, 480};
constexpr Point natural_layout{900, 640};
constexpr Milliseconds frame_time{16};
// SFML cannot wait for its own events and the network's together, so the loop looks at both:
// often while things are happening, and seldom after that.
constexpr Milliseconds lively_tick{5};
constexpr Milliseconds resting_tick{33};
constexpr Seconds time_to_rest{1};

}  // namespace

Shell::Shell(app::App& app, Window& window, platform::Path description_file)
    : desk_{app, window},
      play_screen_(make_play_screen(desk_)),
      description_file_(std::move(description_file)) {}

void Shell::run() {
    bool is_stale = true;
    Instant drawn_at;
    while (!desk_.quits && platform::stop_request() == platform::StopRequest::none) {
        while (const auto input = desk_.window.poll()) {
            handle(*input);
            is_stale = true;
        }
        is_stale = update() || is_stale;
        if (const Instant now = platform::now(); is_stale && now - drawn_at >= frame_time) {
            draw();
            drawn_at = now;
            is_stale = false;
        }
        const bool is_lively =
            platform::now() - drawn_at < time_to_rest || desk_.app.is_computer_thinking();
        std::this_thread::sleep_for(is_lively ? lively_tick : resting_tick);
    }
}

// Grows with the window, and never so far that the layout would not fit.
float Shell::scale() const {
    const Point size = desk_.window.size();
    const float natural =
        std::max(1.0F, std::min(size.x / natural_layout.x, size.y / natural_layout.y));
    const float wanted = natural * static_cast<float>(desk_.preferences().scale_percent) / 100;
    return std::max(0.25F,
                    std::min({wanted, size.x / smallest_layout.x, size.y / smallest_layout.y}));
}

void Shell::build(Scene& scene) {
    const Point size = desk_.window.size() * (1 / scale());
    (desk_.replay ? desk_.replay : play_screen_)->build(scene, {0, 0, size.x, size.y});
    if (desk_.dialog) {
        desk_.dialog->build(scene, {0, 0, size.x, size.y});
    }
}

void Shell::handle(Input input) {
    std::visit(
        [this](auto& kind) {
            if constexpr (requires { kind.at; }) {
                kind.at = kind.at * (1 / scale());
            }
        },
        input);
    if (const auto* moved = std::get_if<input::PointerMoved>(&input)) {
        desk_.focus.pointer = moved->at;
        desk_.focus.by_keyboard = false;
        return;
    }
    if (std::holds_alternative<input::CloseRequested>(input)) {
        close();
        return;
    }
    // Held here, as a view's own command may close it.
    const std::shared_ptr<View> screen = desk_.replay ? desk_.replay : play_screen_;
    const std::shared_ptr<View> dialog = desk_.dialog;
    play_screen_->update(platform::now());
    screen->update(platform::now());
    Canvas canvas{desk_.window.surface(), scale()};
    Scene scene{canvas, desk_.focus};
    build(scene);
    if (!scene.handle(input) && !(dialog ? dialog : screen)->handle(input) && !dialog) {
        handle_anywhere(input);
    }
}

void Shell::handle_anywhere(const Input& input) {
    if (is_key(input, Key::help) || is_character(input, U'?')) {
        open_help(desk_);
    } else if (is_shortcut(input, 'o')) {
        open_games(desk_);
    } else if (is_shortcut(input, 'q')) {
        close();
    } else if (is_character(input, U'm')) {
        const bool sound = !desk_.preferences().sound;
        desk_.app.storage().change_preferences(
            [sound](app::Preferences& preferences) { preferences.sound = sound; });
        desk_.notice.say(sound ? "Sound is on." : "Sound is off.");
    }
}

// Closing again is taken for a yes.
void Shell::close() {
    ask_first(desk_,
              close_question_.expired() ? app::caution_before_quitting(desk_.app) : std::nullopt,
              "Quit", [this] { desk_.quits = true; });
    close_question_ = desk_.dialog;
}

bool Shell::update() {
    app::App& app = desk_.app;
    const Instant now = platform::now();
    bool changed = app.update(now);
    desk_.notice.expire();
    std::vector<std::string> remarks = app.take_remarks();
    if (const auto ending = app.take_ending()) {
        remarks.push_back(as_sentence(ending->message) + " You can go on playing offline.");
    }
    if (!remarks.empty()) {
        desk_.notice.say(fmt::format("{}", fmt::join(remarks, " ")));
    }
    if (std::exchange(announced_room_, app.room()) != app.room() && app.room() &&
        app.online()->host() != nullptr) {
        platform::write_output(app::room_announcement(app));
    }
    // Copies, as a view's update may close it.
    for (const std::shared_ptr<View>& view : {play_screen_, desk_.replay, desk_.dialog}) {
        changed = (view && view->update(now)) || changed;
    }
    return changed;
}

void Shell::draw() {
    const app::App& app = desk_.app;
    desk_.window.set_title(fmt::format(
        "Noughts - {} - {}", app::title_of(app.match().settings.game), app::headline(app)));
    desk_.window.begin_frame();
    Canvas canvas{desk_.window.surface(), scale()};
    Scene scene{canvas, desk_.focus};
    build(scene);
    scene.paint();
    desk_.window.end_frame();
    if (!description_file_.empty()) {
        const Point size = desk_.window.size();
        const std::string description =
            fmt::format(R"({{"frame":{},"size":[{:.0f},{:.0f}],"widgets":{}}})", ++frames_, size.x,
                        size.y, scene.describe());
        std::ignore =
            platform::replace_file(description_file_, description, platform::Readers::owner);
    }
}

}  // namespace noughts::gui
