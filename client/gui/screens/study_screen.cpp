#include "client/gui/board/board_view.hpp"
#include "client/gui/board/move_list.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/study_panels.hpp"
#include "client/gui/screens/table_layout.hpp"
#include "client/text/causes.hpp"
#include "client/text/match.hpp"
#include "client/text/status.hpp"
#include "client/text/study.hpp"
#include "client/text/words/study.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

// What is going on behind the analysis board.
std::string online_status(const app::TableView& table) {
    if (table.has_outage()) {
        return words::window.online_reconnecting();
    }
    return table.match.request
               ? text::request_status(table)
               : words::window.online_headline({{"headline", text::headline(table)}});
}

class StudyScreen final : public Screen {
public:
    explicit StudyScreen(Context& context)
        : context_(context), table_(context.table()), motion_(study().shown()) {}

    bool tick(Instant now) override {
        motion_.follow(study().shown(), now, context_.view().preferences.animation);
        return motion_.is_moving();
    }

    void build(Scene& scene, Rect window) override {
        std::string urgent = text::sentences_for(context_.view().notices);
        urgent = urgent.empty() && table_.allows_analysis() ? text::lesson(study()) : urgent;
        const auto& names = study().details.players;
        TableLayout layout{
            .picture = picture(),
            .controls = {[this](Move move) { play(move); }, &cursor_},
            .corner = {"close", words::window.close(), [this] { close(); }, true,
                       is_wanted_online()},
            .players = {{{text::shown_name(names[Side::x]), text::shown_name(names[Side::o])}}},
            .headline = text::headline(study()),
            .detail = urgent.empty() ? text::story(study()) : urgent,
            .detail_is_notice = !urgent.empty(),
            .tall_reserve = 490};
        layout.build(scene, window,
                     [this](Stack& stack, bool /*is_cramped*/) { add_controls(stack); });
        scene.set_home("moves");
    }

    bool handle(const Input& input) override {
        if (is_key(input, Key::escape)) {
            close();
        } else if (const auto direction = direction_of(input, true)) {
            play(Move::arrow(*direction));
        } else if (is_shortcut(input, 'c')) {
            context_.open(app::screen::Share{});
        } else if (is_shortcut(input, 'v')) {
            context_.paste_into(app::screen::Import{});
        } else {
            return !std::holds_alternative<input::Scrolled>(input) &&
                   MoveListView::step(input, study().variations.line(), study().shown().length(),
                                      go_to());
        }
        return true;
    }

private:
    const app::Study& study() const { return *context_.view().place.find<app::Study>(); }

    bool is_wanted_online() const {
        return table_.room && (table_.awaits_move() || table_.allows.answer);
    }

    BoardPicture picture() const {
        BoardPicture picture{.game = study().shown(), .motion = &motion_};
        if (!table_.allows_analysis()) {
            return picture;
        }
        picture.accepts_moves = !study().shown().position().is_over();
        const engine::JudgedMove* ahead = study().judged_ahead();
        if (ahead != nullptr && !text::lesson(study()).empty() && !study().is_retrying()) {
            picture.suggestion = ahead->better;
        }
        if (const auto& answer = study().ranking) {
            for (const engine::Variation& variation : answer->ranking.best()) {
                picture.ranked.push_back(variation.value.move);
            }
        }
        return picture;
    }

    MoveListView::GoTo go_to() {
        return [this](int length) { context_.app.perform(app::command::GoTo{length}); };
    }

    void play(Move move) { context_.app.perform(app::command::TryMove{move}); }

    void add_controls(Stack& stack) {
        Scene& scene = stack.scene();
        const bool analyses = table_.allows_analysis();
        if (analyses) {
            add_review_buttons(stack, context_, study());
        }
        stack.add_growing(scene.row(), [this, &scene](Rect rect) {
            MoveListView::add_to(scene, rect, study().variations.line(), study().shown().length(),
                                 go_to(), notes_on_moves(study()));
        });
        if (!analyses) {
            stack.add_text("verdict", words::study.not_online(),
                           {body_font, theme::quiet_text, Align::centre});
        } else if (!study().is_retrying()) {
            add_branches(stack, context_, study());
            add_findings(stack, context_, study());
            add_ways_on(stack);
        }
        if (table_.room) {
            stack.add_text(
                "online-game", online_status(table_),
                {body_font, is_wanted_online() ? theme::star : theme::text, Align::centre});
        }
    }

    void add_ways_on(Stack& stack) {
        stack.add_buttons(
            {{"play-on", words::study.play_on(),
              [this] {
                  context_.open(app::screen::PlayOn{
                      app::players_in(study().details, context_.view().next_game.players)});
              },
              !table_.room && !study().shown().position().is_over()},
             {"share", words::study.share(), [this] { context_.open(app::screen::Share{}); }},
             {"set-up", words::study.set_up(),
              [this] { context_.open(app::PositionEditor::from(study().shown())); }}});
    }

    void close() { context_.app.perform(app::command::Back{}); }

    Context& context_;
    const app::TableView& table_;
    Motion motion_;
    Cell cursor_{1, 1};
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::Study& /*screen*/) {
    return std::make_shared<StudyScreen>(context);
}

void open_study(Context& context, bool reviews) {
    app::Study study = app::Study::of(context.view().record());
    if (reviews) {
        study.take(app::StudyStep::review);
    }
    context.app.dismiss_notices();
    context.open(std::move(study));
}

}  // namespace noughts::gui
