#include "client/app/game_guide.hpp"
#include "client/app/status.hpp"
#include "client/gui/board/table_area.hpp"
#include "client/gui/screens/review_graph.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/button.hpp"
#include "client/gui/widgets/label.hpp"

namespace noughts::gui {
namespace {

std::string verdict_on(const engine::Analysis& analysis) {
    if (analysis.proven) {
        const auto winner = winner_of(analysis.proven);
        return winner ? fmt::format("Proven: {} wins with best play.", letter(*winner))
                      : "Proven: a draw with best play.";
    }
    if (std::abs(analysis.advantage) < 0.15) {
        return "Estimate: about even.";
    }
    return fmt::format("Estimate: {} is ahead ({:.0f}% of the points).",
                       analysis.advantage > 0 ? 'X' : 'O', 50 + 49 * std::abs(analysis.advantage));
}

std::string explain(const engine::Blunder& blunder) {
    return fmt::format(
        "Here {} played {}, {}. Better was {}.", letter(blunder.side), to_string(blunder.played),
        blunder.proven ? "a proven mistake" : "probably a mistake", to_string(blunder.better));
}

// What is going on behind the replay.
std::string online_status(const app::App& app) {
    if (app::has_outage(app)) {
        return "Online game: reconnecting.";
    }
    return app.match().request ? app::request_status(app)
                               : as_sentence("Online game: " + app::headline(app));
}

class ReplayScreen final : public View {
public:
    ReplayScreen(Desk& desk, const Game& game) : desk_(desk), replay_(game), motion_(game) {}

    bool update(Instant now) override {
        motion_.follow(replay_.shown(), now, desk_.preferences().animation);
        return replay_.update() || motion_.is_moving();
    }

    void build(Scene& scene, Rect window) override {
        const ScreenAreas areas = ScreenAreas::divide(scene, window, 166);
        const Game& shown = replay_.shown();
        const auto blunder = replay_.blunder_ahead();
        const std::string urgent =
            blunder && desk_.notice.empty() ? explain(*blunder) : desk_.notice.text();
        TableArea{
            .picture = {.game = shown,
                        .motion = &motion_,
                        .suggestion = blunder ? std::optional{blunder->better} : std::nullopt},
            .headline = app::headline(shown.position()),
            .detail = urgent.empty() ? app::narration(shown) : urgent,
            .detail_is_notice = !urgent.empty()}
            .build(scene, areas.table);
        build_controls(scene, areas.upper_panel);
        build_review(scene, areas.lower_panel);
        scene.set_home(replay_.review() ? "graph" : "review");
    }

    bool handle(const Input& input) override {
        const auto* scroll = std::get_if<input::Scrolled>(&input);
        if (is_key(input, Key::left) || (scroll != nullptr && scroll->steps > 0)) {
            replay_.step_back();
        } else if (is_key(input, Key::right) || scroll != nullptr) {
            replay_.step_forward();
        } else if (is_key(input, Key::home) || is_key(input, Key::end)) {
            replay_.go_to(is_key(input, Key::home) ? 0 : replay_.whole().length());
        } else if (is_key(input, Key::escape)) {
            close();
        } else {
            return false;
        }
        return true;
    }

private:
    bool is_offline() const { return desk_.app.online() == nullptr; }

    void build_controls(Scene& scene, Rect area) {
        const int at = replay_.shown().length();
        const int length = replay_.whole().length();
        scene.add<Label>("game-title", area.cut_top(24), app::describe(replay_.whole().setup()),
                         heading_style);
        scene.add<Label>("progress", area.cut_top(32, 2),
                         fmt::format("Step {} of {}. {}", at, length,
                                     as_sentence(app::describe_progress(replay_.whole()))),
                         quiet_style);
        add_buttons(scene, area.cut_top(theme::row, theme::gap),
                    {{"first", "Start", [this] { replay_.go_to(0); }, at > 0},
                     {"back", "Back", [this] { replay_.step_back(); }, at > 0},
                     {"next", "Next", [this] { replay_.step_forward(); }, at < length},
                     {"last", "End", [this, length] { replay_.go_to(length); }, at < length}});
        const bool is_wanted =
            !is_offline() && (desk_.app.awaits_move() || desk_.app.check(action::Answer{}));
        if (is_offline()) {
            scene.add<Button>(area.cut_top(theme::row, theme::gap),
                              ButtonSpec{"play-on", "Play On From Here", [this] { play_on(); },
                                         !replay_.shown().position().is_over()});
        } else {
            scene.add<Label>("online-game", area.cut_top(theme::row + theme::gap),
                             online_status(desk_.app),
                             TextStyle{{12}, is_wanted ? theme::star : theme::text});
        }
        scene.add<Button>(
            area.cut_top(theme::row),
            ButtonSpec{"close", "Back to the Game", [this] { close(); }, true, is_wanted});
    }

    void build_review(Scene& scene, Rect area) {
        const auto& review = replay_.review();
        if (!review) {
            // During an online game, a review would be a hint by another door.
            const bool is_allowed = is_offline() || desk_.app.match().position().is_over();
            scene.add<Button>(area.cut_top(theme::row, theme::gap),
                              ButtonSpec{"review", "Review", [this] { replay_.start_review(); },
                                         is_allowed, true});
            scene.add<Label>(
                "verdict", area.cut_top(48),
                is_allowed
                    ? "The computer looks at every move, and marks those that threw the game away."
                    : "There are no reviews until the online game is over.",
                quiet_style);
            return;
        }
        const auto done = static_cast<int>(review->analyses().size());
        int mistakes = 0;
        for (int number = 1; number < done; ++number) {
            mistakes += review->blunder_at(number) ? 1 : 0;
        }
        const int at = replay_.shown().length();
        scene.add<ReviewGraph>(area.cut_top(std::clamp(area.height - 130, 90.0F, 160.0F), 2),
                               replay_);
        scene.add<Label>("legend", area.cut_top(32),
                         "X above, O below. Solid bars are proven, and faint ones estimated.",
                         quiet_style);
        scene.add<Label>("verdict", area.cut_top(36),
                         at < done ? verdict_on(review->analyses()[at]) : "",
                         TextStyle{{13, true}});
        scene.add<Label>("review-status", area.cut_top(20, 4),
                         review->is_complete()
                             ? counted(mistakes, "mistake") + " found."
                             : fmt::format("Reviewing: {} of {}", done, review->total()));
        scene.add<Button>(area.cut_top(theme::row),
                          ButtonSpec{"next-mistake", "Next Mistake",
                                     [this] { replay_.go_to_next_blunder(); }, mistakes > 0});
    }

    void play_on() {
        close();
        desk_.report(desk_.app.play_on_from(replay_.shown()));
    }

    void close() {
        desk_.replay.reset();
        desk_.focus.id.clear();
    }

    Desk& desk_;
    app::Replay replay_;
    Motion motion_;
};

}  // namespace

void open_replay(Desk& desk, const Game& game) {
    desk.replay = std::make_shared<ReplayScreen>(desk, game);
    desk.notice.clear();
}

}  // namespace noughts::gui
