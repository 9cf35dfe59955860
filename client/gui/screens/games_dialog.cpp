#include "client/app/study/game_list.hpp"
#include "client/gui/board/game_row.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/text_field.hpp"
#include "client/text/games.hpp"
#include "client/text/match.hpp"
#include "client/text/questions.hpp"
#include "client/text/study.hpp"
#include "client/text/words/study.hpp"
#include "client/text/words/window.hpp"
#include "common/record/words.hpp"

namespace noughts::gui {
namespace {

std::string players_of(const PerSide<PlayerName>& names) {
    return words::study.players(
        {{"x", text::name_or_letter(names, Side::x)}, {"o", text::name_or_letter(names, Side::o)}});
}

class GamesDialog final : public Dialog {
public:
    explicit GamesDialog(Context& context)
        : Dialog(context, words::window.saved_games(), 600, 440), list_(context.app.archive()) {
        for (const app::Autosave& autosave : context.app.archive().autosaves(app::Wanted::any)) {
            add(row_for(autosave), {});
        }
        tick({});
    }

    bool tick(Instant /*now*/) override {
        const std::size_t known = list_.entries().size();
        const bool has_read = list_.read_more();
        for (const app::GameList::Entry& entry : std::span{list_.entries()}.subspan(known)) {
            add(row_for(entry), entry.file.name);
        }
        return has_read;
    }

private:
    static constexpr std::size_t per_page = 5;

    struct Row {
        GameRow::Spec spec;
        // Empty for a game that can be continued.
        std::string record;
        std::string searchable;
    };

    void add(GameRow::Spec spec, std::string record) {
        std::string searchable =
            lower_case(fmt::format(" {} {} {}", spec.title, spec.detail, spec.date));
        std::ranges::replace(searchable, '(', ' ');
        rows_.push_back({std::move(spec), std::move(record), std::move(searchable)});
    }

    GameRow::Spec row_for(const app::Autosave& autosave) const {
        const auto& match = autosave.session.match;
        return {.game = match ? std::optional{match->game} : std::nullopt,
                .title = players_of(match ? autosave.session.whole_record().details.players
                                          : PerSide<PlayerName>{}),
                .detail = text::label_of(autosave.session),
                .open = [&context = context(), name = autosave.name] {
                    context.show(nullptr);
                    context.study = nullptr;
                    context.app.perform(app::command::Resume{name});
                }};
    }

    GameRow::Spec row_for(const app::GameList::Entry& entry) const {
        const app::LocalTime& at = entry.file.written_at;
        GameRow::Spec spec{.title = words::study.damaged(),
                           .date = fmt::format("{}-{:02}-{:02} {:02}:{:02}", at.year, at.month,
                                               at.day, at.hour, at.minute),
                           .open = [&context = context(), name = entry.file.name] {
                               context.show(nullptr);
                               if (const auto record = context.app.archive().load_record(name)) {
                                   open_study(context, *record);
                               } else {
                                   context.app.notify(app::Message{record.error().message});
                               }
                           }};
        if (entry.record) {
            spec.game = entry.record->game;
            spec.title = players_of(entry.record->details.players);
            spec.detail =
                words::study.game_summary({{"game", text::describe(spec.game->setup())},
                                           {"progress", text::describe_progress(*spec.game)}});
        }
        return spec;
    }

    // Those in which each word of the filter begins a word.
    std::vector<const Row*> matching() const {
        const std::vector<std::string> wanted = words_of(filter_.text());
        std::vector<const Row*> found;
        for (const Row& row : rows_) {
            if (std::ranges::all_of(wanted, [&row](const std::string& word) {
                    return row.searchable.find(' ' + word) != std::string::npos;
                })) {
                found.push_back(&row);
            }
        }
        return found;
    }

    void build_body(Stack& body) override {
        if (shows_results_) {
            add_results(body);
            return;
        }
        Scene& scene = body.scene();
        body.add(scene.row(), [this, &scene](Rect rect) {
            scene.add<TextField>(
                "filter", rect, filter_,
                TextField::Spec{words::study.filter(), [] {},
                                [this] { filter_.insert(context().device.clipboard()); }, true},
                scene.canvas());
        });
        const std::vector<const Row*> rows = matching();
        for (std::size_t i = first_; i < std::min(first_ + per_page, rows.size()); ++i) {
            body.add(GameRow::height, [this, &scene, row = rows[i], number = i - first_ + 1](
                                          Rect rect) { add_game(scene, rect, *row, number); });
        }
        if (rows.empty()) {
            body.add_text("none",
                          rows_.empty() ? words::window.no_games() : words::study.no_match(), {});
        }
    }

    void add_game(Scene& scene, Rect rect, const Row& row, std::size_t number) {
        const Rect button = rect.cut_right(row.record.empty() ? 0 : 58, row.record.empty() ? 0 : 4);
        scene.add<GameRow>(fmt::format("game-{}", number), rect, row.spec);
        if (!row.record.empty()) {
            const bool is_sure = doomed_ == row.record;
            scene.add<Button>(
                button, ButtonSpec{fmt::format("delete-{}", number),
                                   is_sure ? words::study.confirm_remove() : words::study.remove(),
                                   [this, name = row.record] { remove(name); }});
        }
    }

    // At the second asking.
    void remove(const std::string& name) {
        if (std::exchange(doomed_, name) == name) {
            list_.remove(name);
            std::erase_if(rows_, [&name](const Row& row) { return row.record == name; });
        }
    }

    void add_results(Stack& body) {
        const std::vector<app::Tally> tallies = list_.tallies();
        for (std::size_t i = 0; i < tallies.size(); ++i) {
            body.add_text(fmt::format("tally-{}", i + 1), text::describe(tallies[i]), {});
        }
        if (tallies.empty()) {
            body.add_text("none", words::study.no_results(), {});
        }
        body.add_text("folder",
                      words::window.kept_in(
                          {{"folder", printable(context().app.archive().records_folder())}}),
                      quiet_style);
    }

    std::vector<ButtonSpec> buttons() override {
        const std::size_t count = shows_results_ ? 0 : matching().size();
        first_ = std::exchange(filtered_by_, filter_.text()) == filter_.text() && first_ < count
                     ? first_
                     : 0;
        return {{"newer", words::window.newer(), [this] { first_ -= per_page; }, first_ > 0},
                {"older", words::window.older(), [this] { first_ += per_page; },
                 first_ + per_page < count},
                {"results", shows_results_ ? words::window.games() : words::study.results(),
                 [this] { shows_results_ = !shows_results_; }},
                dismiss_button(words::window.close(), true)};
    }

    app::GameList list_;
    // Those that can be continued come first.
    std::vector<Row> rows_;
    TextEdit filter_;
    std::string filtered_by_;
    std::size_t first_ = 0;
    std::string doomed_;
    bool shows_results_ = false;
};

}  // namespace

void open_games(Context& context) {
    context.show(std::make_shared<GamesDialog>(context));
}

}  // namespace noughts::gui
