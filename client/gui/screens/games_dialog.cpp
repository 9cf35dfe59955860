#include "client/app/game_guide.hpp"
#include "client/app/status.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/label.hpp"
#include "client/platform/system.hpp"

namespace noughts::gui {
namespace {

class GamesDialog final : public Dialog {
public:
    explicit GamesDialog(Desk& desk)
        : Dialog(desk, "Saved Games", {560, 430}),
          sessions_(desk.app.storage().saved_sessions(app::any_session)),
          files_(desk.app.storage().records()) {
        turn_to(0);
    }

private:
    static constexpr std::size_t games_per_page = 8;

    struct Entry {
        std::string label;
        std::function<Result<>()> open;
    };

    std::size_t count() const { return sessions_.size() + files_.size(); }

    // Only the page in view is read, so a long history opens at once.
    void turn_to(std::size_t first) {
        first_ = first;
        entries_.clear();
        for (std::size_t i = first; i < std::min(first + games_per_page, count()); ++i) {
            entries_.push_back(i < sessions_.size() ? entry_for(sessions_[i])
                                                    : entry_for(files_[i - sessions_.size()]));
        }
    }

    Entry entry_for(const app::Session& session) const {
        return {app::label_of(session), [&desk = desk(), session]() -> Result<> {
                    auto autosave = desk.app.storage().find_autosave(app::same_as(session));
                    if (!autosave) {
                        return failure("another copy of Noughts has opened that game");
                    }
                    desk.replay = nullptr;
                    return desk.app.resume(std::move(*autosave));
                }};
    }

    Entry entry_for(const platform::Path& file) const {
        std::error_code ignored;
        const std::string when =
            platform::format_time(last_write_time(file, ignored), "%Y-%m-%d %H:%M");
        const auto game = app::load_record(file);
        return {game ? fmt::format("{}    {}: {}", when, app::describe(game->setup()),
                                   app::describe_progress(*game))
                     : when + "    A damaged record",
                [&desk = desk(), game] {
                    return game.map([&](const Game& loaded) { open_replay(desk, loaded); });
                }};
    }

    void build_body(Scene& scene, Rect body) override {
        scene.add<Label>("folder", body.cut_bottom(34),
                         "Kept in " + printable(desk().app.storage().records_folder().string()),
                         quiet_style);
        if (count() == 0) {
            scene.add<Label>("none", body,
                             "Finish a game, and it will be here to replay and review.",
                             TextStyle{{14}, theme::text, Align::centre});
        }
        int number = 0;
        for (const Entry& entry : entries_) {
            scene.add<Button>(body.cut_top(theme::row, theme::gap),
                              ButtonSpec{fmt::format("game-{}", ++number), entry.label,
                                         [this, &entry] { open(entry); }});
        }
    }

    void open(const Entry& entry) {
        dismiss();
        desk().report(entry.open());
    }

    std::vector<ButtonSpec> buttons() override {
        return {{"newer", "Newer", [this] { turn_to(first_ - games_per_page); }, first_ > 0},
                {"older", "Older", [this] { turn_to(first_ + games_per_page); },
                 first_ + games_per_page < count()},
                dismiss_button("Close", true)};
    }

    // Those that can be continued come first.
    std::vector<app::Session> sessions_;
    std::vector<platform::Path> files_;
    std::size_t first_ = 0;
    std::vector<Entry> entries_;
};

}  // namespace

void open_games(Desk& desk) {
    desk.show(std::make_shared<GamesDialog>(desk));
}

}  // namespace noughts::gui
