#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/room_controls.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class WatchersDialog final : public Dialog {
public:
    explicit WatchersDialog(Context& context)
        : Dialog(context, words::watching.watchers(), 440), room_(*context.table().room) {}

private:
    bool is_host() const { return room_.role == app::Role::host; }

    void build_body(Stack& body) override {
        body.add_text("about-watching",
                      room_.relay_lacks_watchers ? words::watching.relay_lacks_watchers()
                                                 : words::watching.about_watching(),
                      {});
        if (!is_host() || room_.relay_lacks_watchers) {
            return;
        }
        add_row(
            body, words::watching.allow_watchers(), 170, [this, &scene = body.scene()](Rect rect) {
                const app::Profile& profile = context().view().profile;
                scene.add<Choice>("allow-watchers", rect,
                                  on_or_off(profile.allows_watchers, [this, profile](bool allows) {
                                      context().app.set_profile({profile.name, allows});
                                  }));
            });
    }

    std::vector<ButtonSpec> buttons() override {
        const auto send = [this] {
            send_invite(context(), room_.invite_to_watch());
            dismiss();
        };
        const bool is_open =
            !room_.relay_lacks_watchers && (!is_host() || context().view().profile.allows_watchers);
        return {dismiss_button(words::window.close()),
                {"copy-watch-link", words::watching.copy_watch_link(), send, is_open, true}};
    }

    app::RoomView room_;
};

}  // namespace

void open_watchers(Context& context) {
    if (context.table().room) {
        context.show(std::make_shared<WatchersDialog>(context));
    }
}

}  // namespace noughts::gui
