#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/invites.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class WatchersDialog final : public Dialog {
public:
    explicit WatchersDialog(Context& context) : Dialog(context, words::watching.watchers(), 440) {}

private:
    const app::RoomView& room() const { return *context().table().room; }
    bool is_host() const { return room().role == app::Role::host; }

    void build_body(Stack& body) override {
        body.add_text("about-watching",
                      room().relay_lacks_watchers ? words::watching.relay_lacks_watchers()
                                                  : words::watching.about_watching(),
                      {});
        if (!is_host() || room().relay_lacks_watchers) {
            return;
        }
        add_row(body, words::watching.allow_watchers(), 170,
                [this, &scene = body.scene()](Rect rect) {
                    const app::Profile& profile = context().view().profile;
                    scene.add<Choice>("allow-watchers", rect,
                                      on_or_off(profile.allows_watchers, [this](bool allows) {
                                          context().app.allow_watchers(allows);
                                      }));
                });
    }

    std::vector<ButtonSpec> buttons() override {
        const auto send = [this] {
            dismiss();
            send_invite(context(), room().invite_to_watch());
        };
        const bool is_open = !room().relay_lacks_watchers &&
                             (!is_host() || context().view().profile.allows_watchers);
        return {dismiss_button(words::window.close()),
                {"copy-watch-link", words::watching.copy_watch_link(), send, is_open, true}};
    }
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Watchers& /*screen*/) {
    return std::make_shared<WatchersDialog>(context);
}

}  // namespace noughts::gui
