#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/room_controls.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/table_controls.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/study.hpp"
#include "client/text/words/waiting.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class MenuDialog final : public Dialog {
public:
    explicit MenuDialog(Context& context) : Dialog(context, words::window.menu(), 380) {}

private:
    void build_body(Stack& body) override {
        Context& all = context();
        const app::TableView& table = all.table();
        std::vector<ButtonSpec> entries;
        const auto add = [&](const char* id, text::Phrase label, const Callback& then,
                             bool enabled = true) {
            entries.push_back({id, label(),
                               [this, then] {
                                   dismiss();
                                   then();
                               },
                               enabled});
        };
        add(
            "new-game", words::window.new_game, [&all] { open_new_game(all); },
            table.allows.new_game);
        if (!table.room) {
            add("play-computer", words::window.play_computer,
                [&all] { open_new_game(all, app::ComputerSides::o); });
            add("online", words::window.play_online, [&all] { all.open(app::screen::Online{}); });
        }
        if (table.room && table.room->code) {
            add("open-watchers", words::watching.watchers,
                [&all] { all.open(app::screen::Watchers{}); });
        }
        if (table.waits()) {
            add("step-away", words::waiting.step_away, [&all] { step_away(all); });
            add("move-seat", words::waiting.move_seat_briefly,
                [&all] { all.open(app::screen::MoveSeat{}); });
        }
        if (table.is_watching()) {
            add("leave", words::window.leave, all.performing(app::command::Leave{}));
        }
        if (!table.room && table.allows.draw && table.match.game.in_progress()) {
            add("draw", words::match.draw, all.performing(app::command::Draw{}));
        }
        if (can_resign_offline(table)) {
            add("resign", words::window.resign, all.performing(app::command::Resign{}));
        }
        add("analyse", words::study.analyse, [&all] { open_study(all); }, table.allows_analysis());
        add("import", words::study.open_game, [&all] { all.open(app::screen::Import{}); });
        add("games", words::window.games, [&all] { all.open(app::screen::Games{}); });
        add("reset-scores", words::window.reset_scores, all.performing(app::command::ResetScores{}),
            table.allows.reset_scores);
        add("settings", words::window.settings, [&all] { all.open(app::screen::Settings{}); });
        add("help", words::window.help, [&all] { open_help(all); });
        add_in_columns(body, entries);
    }

    static void add_in_columns(Stack& body, const std::vector<ButtonSpec>& entries) {
        const int columns = body.width() >= 300 ? 2 : 1;
        for (int first = 0; first < std::ssize(entries); first += columns) {
            body.add(body.scene().row(), [=, &scene = body.scene()](Rect row) {
                for (int i = 0; i < columns && first + i < std::ssize(entries); ++i) {
                    scene.add<Button>(row.column(i, columns, theme::gap), entries[first + i]);
                }
            });
        }
    }

    std::vector<ButtonSpec> buttons() override {
        return {dismiss_button(words::window.close(), true)};
    }
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Menu& /*screen*/) {
    return std::make_shared<MenuDialog>(context);
}

}  // namespace noughts::gui
