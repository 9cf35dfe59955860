#include "client/gui/screens/game_panel.hpp"

#include "client/app/game_guide.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/backdrop.hpp"
#include "client/gui/widgets/label.hpp"

namespace noughts::gui {
namespace {

void build_scores(Scene& scene, Rect row, const Scores& scores) {
    scene.add<Backdrop>(row, theme::background);
    int column = 0;
    for (const Outcome outcome : {Outcome::x_wins, Outcome::draw, Outcome::o_wins}) {
        const auto winner = winner_of(outcome);
        Rect place = row.column(column++, 3).inset(2, 3);
        scene.add<Label>(
            fmt::format("score-{}", name_of(outcome)), place.cut_top(24),
            std::to_string(scores[outcome]),
            TextStyle{{18, true}, winner ? theme::of(*winner) : theme::text, Align::centre});
        scene.add<Label>("", place, winner ? fmt::format("{} wins", letter(*winner)) : "Draws",
                         TextStyle{{11}, theme::quiet_text, Align::centre});
    }
}

ButtonSpec action_button(Desk& desk, std::string id, std::string label, const Action& action,
                         bool prominent = false) {
    return {std::move(id), std::move(label), [&desk, action] { desk.report(desk.app.act(action)); },
            desk.app.check(action).has_value(), prominent};
}

std::vector<ButtonSpec> online_buttons(Desk& desk) {
    app::App& app = desk.app;
    if (app.check(action::Answer{})) {
        return {action_button(desk, "accept", "Accept", action::Answer{true}, true),
                action_button(desk, "decline", "Decline", action::Answer{false})};
    }
    if (app.match().position().is_over()) {
        return {action_button(desk, "rematch", "Rematch", action::Ask{Favour::rematch}, true)};
    }
    const auto resign = [&desk] {
        ask_first(desk, app::caution_before_resigning(), "Resign",
                  [&desk] { desk.report(desk.app.resign()); });
    };
    return {action_button(desk, "takeback", "Takeback", action::Ask{Favour::takeback}),
            {"resign", "Resign", resign, app.has_opponent()}};
}

std::vector<ButtonSpec> offline_buttons(Desk& desk) {
    app::App& app = desk.app;
    const ButtonSpec undo{"undo", "Undo", [&desk] { desk.report(desk.app.undo()); },
                          app.can_undo()};
    if (app.match().position().is_over()) {
        return {
            undo,
            {"rematch", "Play Again", [&desk] { desk.report(desk.app.rematch()); }, true, true}};
    }
    return {undo,
            {"redo", "Redo", [&desk] { desk.report(desk.app.redo()); }, app.can_redo()},
            {"hint", "Hint", [&desk] { desk.report(desk.app.ask_for_hint()); }, app.awaits_move()}};
}

}  // namespace

void build_game_panel(Scene& scene, Rect area, Desk& desk) {
    const app::App& app = desk.app;
    const Match& match = app.match();
    const bool is_offline = app.online() == nullptr;
    scene.add<Label>("game-title", area.cut_top(24), app::describe(match.game.setup()),
                     heading_style);
    scene.add<Label>("game-summary", area.cut_top(32, 2),
                     std::string{app::summary_of(match.settings.game)}, quiet_style);

    const auto play_computer = [&desk] {
        app::Players players = desk.app.players();
        players.computer = desk.app.own_side() ? players.computer : app::ComputerSides::o;
        open_new_game(desk, players);
    };
    add_buttons(scene, area.cut_top(theme::row, theme::gap),
                {{"new-game", "New Game", [&desk] { open_new_game(desk, desk.app.players()); },
                  app.check(action::Start{}).has_value()},
                 {"play-computer", "Play Computer", play_computer, is_offline}});
    add_buttons(scene, area.cut_top(theme::row, theme::gap),
                is_offline ? offline_buttons(desk) : online_buttons(desk));
    build_scores(scene, area.cut_top(46, theme::gap), match.scores);
    add_buttons(scene, area.cut_top(theme::row),
                {action_button(desk, "reset-scores", "Reset Scores", action::ResetScores{}),
                 {"replay", "Replay", [&desk] { open_replay(desk, desk.app.match().game); },
                  match.position().is_over()}});
}

}  // namespace noughts::gui
