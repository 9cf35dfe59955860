#include "client/app/game_guide.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/gui/widgets/label.hpp"
#include "client/gui/widgets/stepper.hpp"

namespace noughts::gui {
namespace {

constexpr auto capitalised = [](auto value) {
    const std::string_view name = name_of(value);
    return upper_case(name.substr(0, 1)).append(name.substr(1));
};

// It edits copies, so closing it changes nothing.
class NewGameDialog final : public Dialog {
public:
    NewGameDialog(Desk& desk, app::Players players)
        : Dialog(desk, "New Game", {604, 420}),
          settings_(desk.app.match().settings),
          players_(players),
          wanted_k_(settings_.mnk.k) {}

private:
    static constexpr float narrow_label = 104;
    static constexpr float wide_label = 250;

    void build_body(Scene& scene, Rect body) override {
        scene.add<Choice>("game", labelled_row(scene, body, "Grid Size", narrow_label),
                          choice_of(settings_.game, app::title_of));
        build_mnk(scene, body);
        Rect summary = body.cut_top(20, theme::gap);
        summary.cut_left(narrow_label + theme::gap);
        scene.add<Label>("summary", summary, std::string{app::summary_of(settings_.game)},
                         quiet_style);

        const bool is_grid = !is_nested(settings_.game);
        scene.add<Stepper>("arrows",
                           labelled_row(scene, body, "Arrow Uses per Player", wide_label, is_grid),
                           Stepper::Spec{"", settings_.arrows, arrows_range,
                                         [this](int uses) { settings_.arrows = uses; }},
                           typed_, is_grid);
        scene.add<Choice>("arrows-end-turn",
                          labelled_row(scene, body, "Arrows End Turn", wide_label, is_grid),
                          on_or_off(settings_.arrows_end_turn,
                                    [this](bool ends) { settings_.arrows_end_turn = ends; }),
                          is_grid);
        scene.add<Choice>(
            "stars",
            labelled_row(scene, body, "Arrow Bonus (+1 arrow on ★ squares)", wide_label, is_grid),
            choice_of(settings_.stars, capitalised), is_grid);
        scene.add<Choice>("starter", labelled_row(scene, body, "Who Starts", wide_label),
                          choice_of(settings_.starter, capitalised));

        const bool is_offline = desk().app.online() == nullptr;
        const bool has_computer = players_.computer != app::ComputerSides::none;
        scene.add<Choice>("computer",
                          labelled_row(scene, body, "Computer Plays", wide_label, is_offline),
                          choice_of(players_.computer, capitalised), is_offline);
        scene.add<Choice>("level",
                          labelled_row(scene, body, "Computer Level", wide_label, has_computer),
                          choice_of(players_.level, capitalised), has_computer);
    }

    void build_mnk(Scene& scene, Rect& body) {
        const bool is_mnk = settings_.game == GameKind::mnk;
        const Rect row = labelled_row(scene, body, "M, N and K", narrow_label, is_mnk);
        const Mnk shown = settings_.mnk;
        const auto setter = [this](int& field) {
            return [this, &field](int value) {
                field = value;
                settings_.mnk = Mnk{settings_.mnk.size, wanted_k_}.clamped();
            };
        };
        scene.add<Stepper>(
            "rows", row.column(0, 3, theme::gap),
            Stepper::Spec{"M rows: ", shown.size.rows, side_range, setter(settings_.mnk.size.rows)},
            typed_, is_mnk);
        scene.add<Stepper>(
            "cols", row.column(1, 3, theme::gap),
            Stepper::Spec{"N cols: ", shown.size.cols, side_range, setter(settings_.mnk.size.cols)},
            typed_, is_mnk);
        scene.add<Stepper>(
            "k", row.column(2, 3, theme::gap),
            Stepper::Spec{"K to win: ", shown.k, shown.possible_k(), setter(wanted_k_)}, typed_,
            is_mnk);
    }

    std::vector<ButtonSpec> buttons() override {
        return {dismiss_button("Cancel"), {"start", "Start Game", [this] { start(); }, true, true}};
    }

    void start() {
        const auto begin = [&desk = desk(), settings = settings_, players = players_] {
            desk.show(nullptr);
            desk.report(desk.app.start(settings, players));
        };
        ask_first(desk(), app::caution_before_new_game(desk().app), "Start New Game", begin);
    }

    Settings settings_;
    app::Players players_;
    // Typing "12" passes through a small board, which should not cost the player their K.
    int wanted_k_;
    TypedNumber typed_;
};

}  // namespace

void open_new_game(Desk& desk, app::Players players) {
    desk.report(desk.app.check(action::Start{}));
    if (desk.notice.empty()) {
        desk.show(std::make_shared<NewGameDialog>(desk, players));
        desk.focus.id = "game";
    }
}

}  // namespace noughts::gui
