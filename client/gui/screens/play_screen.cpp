#include "client/app/digit_picker.hpp"
#include "client/app/status.hpp"
#include "client/gui/board/table_area.hpp"
#include "client/gui/screens/game_panel.hpp"
#include "client/gui/screens/online_panel.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/button.hpp"

namespace noughts::gui {
namespace {

class PlayScreen final : public View {
public:
    explicit PlayScreen(Desk& desk)
        : desk_(desk), app_(desk.app), online_(desk), motion_(app_.match().game) {}

    bool update(Instant now) override {
        const bool has_met = app_.has_opponent();
        const bool has_just_met = has_met && !std::exchange(had_met_, has_met);
        had_met_ = has_met;
        const bool has_moved =
            motion_.follow(app_.match().game, now, desk_.preferences().animation);
        if (has_just_met) {
            desk_.notice.clear();
        }
        if (desk_.preferences().sound && (has_moved || has_just_met)) {
            speaker_.play(has_moved
                              ? sound_of(*motion_.step(), app_.match().position(), app_.own_side())
                              : Sound::your_turn);
        }
        return motion_.is_moving();
    }

    void build(Scene& scene, Rect window) override {
        ScreenAreas areas = ScreenAreas::divide(scene, window, game_panel_height);
        table().build(scene, areas.table);
        build_game_panel(scene, areas.upper_panel, desk_);
        const Rect menu = areas.lower_panel.cut_bottom(theme::row, 4);
        online_.build(scene, areas.lower_panel);
        add_buttons(scene, menu,
                    {{"games", "Games", [this] { open_games(desk_); }},
                     {"settings", "Settings", [this] { open_settings(desk_); }},
                     {"help", "Help", [this] { open_help(desk_); }}});
        scene.set_home("board");
    }

    bool handle(const Input& input) override {
        if (const auto direction = direction_of(input, true)) {
            play(Move::arrow(*direction));
        } else if (const auto digit = digit_of(input)) {
            pick(*digit, std::get<input::Typed>(input).on_number_pad);
        } else if (is_key(input, Key::escape)) {
            picker_.cancel(app_.match().position());
            desk_.focus.id.clear();
            desk_.notice.clear();
        } else if (is_key(input, Key::enter) && app_.match().position().is_over()) {
            desk_.report(app_.rematch());
        } else if (is_character(input, U'h')) {
            desk_.report(app_.ask_for_hint());
        } else if (const auto* shortcut = std::get_if<input::Shortcut>(&input)) {
            return run(*shortcut);
        } else {
            return false;
        }
        return true;
    }

private:
    std::string urgent_words() const {
        if (app_.match().request) {
            return app::request_status(app_);
        }
        return desk_.notice.empty() && app::has_outage(app_) ? app::connection_status(app_)
                                                             : desk_.notice.text();
    }

    TableArea table() {
        const Game& game = app_.match().game;
        const std::string urgent = urgent_words();
        return {.picture = {.game = game,
                            .motion = &motion_,
                            .accepts_moves = app_.awaits_move(),
                            .pending = app_.online() != nullptr ? app_.online()->pending_move()
                                                                : std::nullopt,
                            .suggestion = app_.hint(),
                            .digit_board = picker_.board(game.position())},
                .controls = {[this](Move move) { play(move); }, &cursor_},
                .players = {{app::player_label(app_, Side::x), app::player_label(app_, Side::o)}},
                .headline = app::headline(app_),
                .detail = urgent.empty() ? app::narration(app_) : urgent,
                .detail_is_notice = !urgent.empty(),
                .has_begun = app_.online() == nullptr || had_met_};
    }

    void play(Move move) { desk_.report(app_.play(move)); }

    void pick(int digit, bool on_number_pad) {
        if (digit == 0 || !app_.awaits_move()) {
            picker_.cancel(app_.match().position());
            return;
        }
        const auto order = on_number_pad ? app::DigitOrder::number_pad
                                         : app::digit_order_of(app_.match().settings.game);
        desk_.report(picker_.pick(app_.match().position(), app::square_for(digit, order))
                         .and_then([this](std::optional<Move> move) {
                             return move ? app_.play(*move) : Result<>{};
                         }));
    }

    bool run(input::Shortcut shortcut) {
        switch (shortcut.letter == 'z' && shortcut.shift ? 'y' : shortcut.letter) {
            case 'n': open_new_game(desk_, app_.players()); return true;
            case 'z': desk_.report(app_.take_back()); return true;
            case 'y': desk_.report(app_.redo()); return true;
            case 'c': online_.copy_invite(); return true;
            case 'v': online_.paste_code(); return true;
            default: return false;
        }
    }

    Desk& desk_;
    app::App& app_;
    OnlinePanel online_;
    Motion motion_;
    Speaker speaker_;
    app::DigitPicker picker_;
    Cell cursor_{1, 1};
    bool had_met_ = false;
};

}  // namespace

std::shared_ptr<View> make_play_screen(Desk& desk) {
    return std::make_shared<PlayScreen>(desk);
}

}  // namespace noughts::gui
