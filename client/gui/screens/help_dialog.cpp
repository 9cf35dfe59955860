#include "client/app/game_guide.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/gui/widgets/label.hpp"

namespace noughts::gui {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 13> shortcuts{{
    {"Arrow keys, Enter", "Move over the board, and place a mark"},
    {"1 to 9", "Pick a square, or first a board, as the hints show"},
    {"Shift + arrow key", "Spend an arrow"},
    {"Tab, Shift + Tab", "Next and previous control"},
    {"Escape", "Close a dialog, or go back to the board"},
    {"Ctrl + N", "New Game"},
    {"Enter, after a game", "Play again"},
    {"Ctrl + Z, Ctrl + Y", "Undo (online: ask for a takeback), and redo"},
    {"H", "Hint"},
    {"Ctrl + C, Ctrl + V", "Copy the invite; paste a code or an invite"},
    {"Ctrl + O", "Saved games; Left and Right step through one"},
    {"M", "Sound on or off"},
    {"F1 or ?, Ctrl + Q", "Help, and quit"},
}};

class HelpDialog final : public Dialog {
public:
    explicit HelpDialog(Desk& desk)
        : Dialog(desk, "Help", {604, 420}),
          page_(static_cast<int>(desk.app.match().settings.game)) {}

private:
    void build_body(Scene& scene, Rect body) override {
        Choice::Spec pages{{}, page_, [this](int page) { page_ = page; }};
        for (const GameKind game : values_of<GameKind>()) {
            pages.options.emplace_back(app::title_of(game));
        }
        pages.options.emplace_back("Keys");
        scene.add<Choice>("page", body.cut_top(theme::row, 14), pages);
        if (page_ + 1 == std::ssize(pages.options)) {
            build_keys(scene, body);
        } else {
            build_rules(scene, body, static_cast<GameKind>(page_));
        }
    }

    static void build_keys(Scene& scene, Rect body) {
        for (const auto& [keys, effect] : shortcuts) {
            Rect row = body.cut_top(20);
            scene.add<Label>(keys, row.cut_left(180), keys, TextStyle{{13, true}});
            scene.add<Label>(effect, row, effect);
        }
    }

    static void build_rules(Scene& scene, Rect body, GameKind game) {
        constexpr Font font{14};
        scene.add<Label>("summary", body.cut_top(22, 12), std::string{app::summary_of(game)},
                         TextStyle{{15, true}});
        int number = 0;
        for (const std::string_view paragraph : app::rules_of(game)) {
            const float height = Label::height_of(scene.canvas(), paragraph, font, body.width);
            scene.add<Label>(fmt::format("rule-{}", ++number), body.cut_top(height, 14),
                             std::string{paragraph}, TextStyle{font});
        }
    }

    std::vector<ButtonSpec> buttons() override { return {dismiss_button("Close", true)}; }

    int page_;
};

}  // namespace

void open_help(Desk& desk) {
    desk.show(std::make_shared<HelpDialog>(desk));
    desk.focus.id = "page";
}

}  // namespace noughts::gui
