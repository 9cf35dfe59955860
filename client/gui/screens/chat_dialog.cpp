#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/room_controls.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/text/words/chat.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

// It closes once a line is sent, since it covers a game whose clock may be running.
class ChatDialog final : public FormDialog<app::screen::Chat> {
public:
    explicit ChatDialog(Context& context) : FormDialog(context, words::chat.chat(), 460) {}

    // A keyboard would come up over the phrases.
    std::string first_focus() const override {
        return context().device.has_touch_keyboard() ? "send" : "say";
    }

private:
    void build_body(Stack& body) override {
        Scene& scene = body.scene();
        const app::TableView& table = context().table();
        if (!table.is_watching()) {
            add_ways_to_speak(body);
        }
        body.add((scene.is_small() ? 4.0F : 8.0F) * body_font.line_height(),
                 [&scene, &table](Rect rect) { add_chat_log(scene, rect, table); });
        std::string note = context().view().preferences.mutes_chat ? words::chat.muted() : "";
        if (table.room && table.room->watchers > 0) {
            note = text::then(note, words::chat.read_by(table.room->watchers));
        }
        body.add_text("problem", problem_.empty() ? note : problem_, problem_style);
    }

    void add_ways_to_speak(Stack& body) {
        Scene& scene = body.scene();
        body.add(scene.row(), [this, &scene](Rect row) {
            const Callback send = [this] { say(form()->line); };
            const Rect button = row.cut_right(72, theme::gap);
            add_field(scene, "say", row,
                      {.text = form()->line,
                       .on_change = stored_in(form()->line),
                       .placeholder = words::chat.message(),
                       .on_enter = send,
                       .is_prose = true});
            scene.add<Button>(button, ButtonSpec{"send", words::chat.send(), send, true, true});
        });
        std::vector<ButtonSpec> quick;
        quick.reserve(words::chat.quick_lines.size());
        for (const text::Phrase& line : words::chat.quick_lines) {
            quick.push_back({fmt::format("phrase-{}", quick.size() + 1), line(),
                             [this, line] { say(line()); }});
        }
        body.add_buttons(quick);
    }

    std::vector<ButtonSpec> buttons() override {
        const bool mutes = !context().view().preferences.mutes_chat;
        const auto toggle = [this, mutes] {
            context().app.change_preferences(
                [mutes](app::Preferences& preferences) { preferences.mutes_chat = mutes; });
        };
        return {{"mute", mutes ? words::chat.mute() : words::chat.unmute(), toggle},
                dismiss_button(words::window.close())};
    }

    void say(const std::string& line) {
        problem_ = problem_with(app::command::Say{line});
        if (problem_.empty()) {
            context().app.perform(app::command::Back{});
        }
    }

    std::string problem_;
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Chat& /*screen*/) {
    return std::make_shared<ChatDialog>(context);
}

}  // namespace noughts::gui
