#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/waiting.hpp"

namespace noughts::gui {
namespace {

// The link is only ever copied, from here alone, so that it cannot be shared for the invite.
class MoveSeatDialog final : public Dialog {
public:
    explicit MoveSeatDialog(Context& context) : Dialog(context, words::waiting.move_seat(), 440) {}

private:
    void build_body(Stack& body) override {
        body.add_text("about-moving", words::waiting.about_moving(), {});
    }

    std::vector<ButtonSpec> buttons() override {
        const auto move = [&all = context()] {
            all.device.set_clipboard(all.app.seat_link());
            all.app.perform(app::command::StepAway{true});
            all.tell(words::waiting.seat_copied());
        };
        return {dismiss_button(words::questions.cancel()),
                {"copy-seat", words::waiting.copy_seat(), move, true, true}};
    }
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::MoveSeat& /*screen*/) {
    return std::make_shared<MoveSeatDialog>(context);
}

}  // namespace noughts::gui
