#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/name_field.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/text_field.hpp"
#include "client/text/causes.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class OnlineDialog final : public Dialog {
public:
    explicit OnlineDialog(Context& context)
        : Dialog(context, words::window.play_online(), 440),
          name_(context),
          relay_(context.view().relay) {}

    bool handle(const Input& input) override {
        if (is_shortcut(input, 'v')) {
            paste_code();
            return true;
        }
        return Dialog::handle(input);
    }

    void paste_code() {
        const auto invite = net::Invite::find_in(context().device.clipboard());
        context().focus.id = "code";
        problem_ = invite ? "" : words::window.nothing_to_paste();
        if (invite) {
            code_.replace(invite->relay ? invite->relay->invite(invite->room)
                                        : invite->room.text());
            code_.insert(invite->is_to_watch ? net::watch_suffix : "");
        }
    }

private:
    void build_body(Stack& body) override {
        Scene& scene = body.scene();
        const auto join = [this] { go(app::command::Join{code_.text()}); };
        const bool has_code = !code_.characters().empty();
        add_row(body, words::match.your_name(), 80,
                [this, &scene](Rect rect) { name_.add_to(scene, rect); });
        body.add_text("about-host", words::window.about_hosting(), {});
        body.add_buttons({{"host", words::window.host(), [this] { go(app::command::Host{}); }, true,
                           !has_code}});
        body.add_text("about-join", words::window.about_joining(), {});
        body.add(scene.row(), [=, this, &scene](Rect row) {
            const Rect watch = row.cut_right(64, theme::gap);
            const Rect button = row.cut_right(60, theme::gap);
            scene.add<TextField>(
                "code", row, code_,
                TextField::Spec{words::window.code_or_invite(), join, [this] { paste_code(); }},
                scene.canvas());
            scene.add<Button>(button,
                              ButtonSpec{"join", words::window.join(), join, true, has_code});
            scene.add<Button>(watch, ButtonSpec{"watch", words::watching.watch(),
                                                [this] { go(app::command::Watch{code_.text()}); }});
        });
        add_row(body, words::window.relay(), 80, [this, &scene](Rect rect) {
            scene.add<TextField>(
                "relay", rect, relay_,
                TextField::Spec{words::window.not_configured(), [this] { commit_relay(); },
                                [this] { relay_.insert(trimmed(context().device.clipboard())); }},
                scene.canvas());
        });
        body.add_text("problem", problem_, problem_style);
    }

    std::vector<ButtonSpec> buttons() override {
        return {dismiss_button(words::questions.cancel())};
    }

    // False if it is no address.
    bool commit_relay() {
        const std::string typed{trimmed(relay_.text())};
        const auto address = net::RelayAddress::parse(typed);
        problem_ = address || typed.empty() ? "" : text::sentence_for(app::Cause{address.error()});
        if (problem_.empty() && typed != context().view().relay) {
            context().app.set_relay(typed);
        }
        return problem_.empty();
    }

    // It stays open for a code that can be put right.
    void go(const app::Command& command) {
        name_.keep();
        if (!commit_relay()) {
            return;
        }
        if (const auto begun = context().app.perform(command)) {
            context().show(nullptr);
        } else {
            problem_ = text::sentence_for(begun.error());
            context().app.dismiss_notices();
        }
    }

    NameField name_;
    TextEdit code_;
    TextEdit relay_;
    std::string problem_;
};

}  // namespace

void open_online(Context& context, bool pastes) {
    const auto dialog = std::make_shared<OnlineDialog>(context);
    context.show(dialog);
    context.focus.id = "host";
    if (pastes) {
        dialog->paste_code();
    }
}

}  // namespace noughts::gui
