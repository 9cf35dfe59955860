#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/study.hpp"

namespace noughts::gui {
namespace {

class ImportDialog final : public FormDialog<app::screen::Import> {
public:
    explicit ImportDialog(Context& context) : FormDialog(context, words::study.open_game(), 480) {}

    std::string first_focus() const override { return "game-text"; }

    bool handle(const Input& input) override {
        if (is_shortcut(input, 'v')) {
            paste();
            return true;
        }
        return Dialog::handle(input);
    }

private:
    static constexpr std::size_t longest = 20'000;

    void paste() {
        const std::string pasted = context().device.clipboard();
        form()->text = ShortText<longest>{pasted}.text();
        open(pasted);
    }

    void build_body(Stack& body) override {
        body.add_text(
            "about-opening",
            text::then(words::study.about_opening(),
                       context().device.has_paths() ? words::study.about_opening_files() : ""),
            {});
        body.add(body.scene().row(), [this, &scene = body.scene()](Rect rect) {
            fields().add(scene, "game-text", rect,
                         {form()->text, stored_in(form()->text), words::study.game_text(),
                          [this] { open(form()->text); }, [this] { paste(); }, true, longest});
        });
        body.add_text("problem", problem_, problem_style(), 2);
    }

    std::vector<ButtonSpec> buttons() override {
        return {dismiss_button(words::questions.cancel()),
                {"open", words::study.open(), [this] { open(form()->text); }, !form()->text.empty(),
                 true}};
    }

    void open(const std::string& text) {
        problem_ = context().problem_with(app::command::OpenText{text});
    }

    std::string problem_;
};

// A game with a fault in it goes where the fault is explained.
void paste_anything(Context& context) {
    const std::string pasted = context.device.clipboard();
    const bool looks_like_moves =
        !net::Invite::find_in(pasted) &&
        (std::ranges::count(pasted, ' ') > 5 || parse_move(pasted.substr(0, pasted.find(' '))));
    constexpr std::size_t longest_game = 100'000;
    if (pasted.size() <= longest_game && context.app.can_open(pasted)) {
        context.app.perform(app::command::OpenText{pasted});
    } else if (looks_like_moves || pasted.find("#game=") != std::string::npos) {
        context.paste_into(app::screen::Import{});
    } else if (!context.table().room) {
        context.paste_into(app::screen::Online{});
    }
}

}  // namespace

bool handle_way_in(Context& context, const Input& input) {
    if (is_shortcut(input, 'n')) {
        open_new_game(context);
    } else if (is_shortcut(input, 'v')) {
        paste_anything(context);
    }
    return is_shortcut(input, 'n') || is_shortcut(input, 'v');
}

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Import& /*screen*/) {
    return std::make_shared<ImportDialog>(context);
}

}  // namespace noughts::gui
