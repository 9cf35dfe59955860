#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/room_controls.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/text_field.hpp"
#include "client/text/causes.hpp"
#include "client/text/words/chat.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

// It closes once a line is sent, since it covers a game whose clock may be running.
class ChatDialog final : public Dialog {
public:
    explicit ChatDialog(Context& context) : Dialog(context, words::chat.chat(), 460) {}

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
            const Callback send = [this] { say(line_.text()); };
            const Rect button = row.cut_right(72, theme::gap);
            scene.add<TextField>(
                "say", row, line_,
                TextField::Spec{words::chat.message(), send,
                                [this] { line_.insert(context().device.clipboard()); }, true},
                scene.canvas());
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
        if (const auto said = context().app.perform(app::command::Say{line})) {
            context().show(nullptr);
        } else {
            problem_ = text::sentence_for(said.error());
            context().app.dismiss_notices();
        }
    }

    TextEdit line_;
    std::string problem_;
};

}  // namespace

void open_chat(Context& context) {
    context.show(std::make_shared<ChatDialog>(context));
    // On a phone, the keyboard would come up over the phrases.
    context.focus.id = context.device.can_share() ? "send" : "say";
}

}  // namespace noughts::gui
