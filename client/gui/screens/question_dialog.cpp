#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/name_field.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/label.hpp"
#include "client/text/questions.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class QuestionDialog final : public Dialog {
public:
    // A friend who comes by a link is asked their name with it.
    QuestionDialog(Context& context, text::QuestionText wording, bool is_invitation)
        : Dialog(context, wording.title, 440),
          wording_(std::move(wording)),
          name_(is_invitation ? std::optional{NameField{context}} : std::nullopt) {}

private:
    void build_body(Stack& body) override {
        body.add_text("question", wording_.detail, {}, 2);
        if (name_) {
            add_row(body, words::match.your_name(), 80, [this, &scene = body.scene()](Rect rect) {
                name_->add_to(scene, rect, [this] { accept(); });
            });
        }
    }

    void accept() {
        if (name_) {
            name_->keep();
        }
        // The dialog that led to the question has had its way.
        context().show(nullptr);
        context().app.reply(app::Reply::yes);
    }

    void dismiss() override { context().app.reply(app::Reply::later); }

    std::vector<ButtonSpec> buttons() override {
        return {{"no", wording_.no, [this] { context().app.reply(app::Reply::no); }},
                {name_ ? "join" : "yes", wording_.yes, [this] { accept(); }, true, true}};
    }

    text::QuestionText wording_;
    std::optional<NameField> name_;
};

}  // namespace

std::shared_ptr<Screen> make_question_dialog(Context& context, const app::Question& question) {
    if (const auto* no_relay = std::get_if<app::question::NoRelay>(&question)) {
        return make_relay_dialog(context, *no_relay);
    }
    text::QuestionText wording = text::wording_of(question);
    if (const auto* offer = std::get_if<app::question::Continue>(&question);
        offer != nullptr && offer->has_another()) {
        wording.detail = text::then(wording.detail, words::window.others_under_games());
    }
    return std::make_shared<QuestionDialog>(
        context, std::move(wording), std::holds_alternative<app::question::Invitation>(question));
}

}  // namespace noughts::gui
