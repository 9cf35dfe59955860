#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/label.hpp"
#include "client/text/causes.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class RelayDialog final : public Dialog {
public:
    RelayDialog(Context& context, app::question::NoRelay question)
        : Dialog(context, words::questions.no_relay(), 540), question_(std::move(question)) {}

private:
    void build_body(Stack& body) override {
        Scene& scene = body.scene();
        body.add_text("explanation",
                      question_.can_host_here ? words::window.about_relays()
                                              : words::window.about_relays_in_page(),
                      {});
        body.add(scene.row(), [this, &scene](Rect rect) {
            scene.name_next(words::window.relay());
            fields().add(scene, "address", rect,
                         {address_, stored_in(address_), words::window.relay_example(),
                          [this] { use_address(); }});
        });
        body.add_text("problem", problem_, problem_style());
    }

    void dismiss() override { context().app.reply(app::Reply::later); }

    std::vector<ButtonSpec> buttons() override {
        const bool has_address = !address_.empty();
        std::vector<ButtonSpec> row{dismiss_button(words::questions.cancel()),
                                    {"use-relay", words::window.use_relay(),
                                     [this] { use_address(); }, has_address, has_address}};
        if (question_.can_host_here) {
            row.push_back({"host-here", words::questions.yes_host_here(),
                           [this] { context().app.reply(app::Reply::yes); }, true, !has_address});
        }
        return row;
    }

    void use_address() {
        if (const auto address = net::RelayAddress::parse(address_); !address) {
            problem_ = text::sentence_for(app::Cause{address.error()});
            return;
        }
        context().app.set_relay(std::string{trimmed(address_)});
        context().app.perform(question_.step);
    }

    app::question::NoRelay question_;
    std::string address_;
    std::string problem_;
};

}  // namespace

std::shared_ptr<Screen> make_relay_dialog(Context& context,
                                          const app::question::NoRelay& question) {
    return std::make_shared<RelayDialog>(context, question);
}

}  // namespace noughts::gui
