#include "client/app/greeting.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/label.hpp"
#include "client/text/questions.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class QuestionDialog final : public Dialog {
public:
    // `is_grave` says that a yes loses something.
    QuestionDialog(Context& context, text::QuestionText wording, bool is_grave)
        : Dialog(context, wording.title, 440),
          wording_(std::move(wording)),
          look_(is_grave ? Look::grave : Look::filled) {}

    std::string first_focus() const override { return wording_.choices.empty() ? "" : "choice-1"; }

private:
    void build_body(Stack& body) override {
        body.add_text("question", wording_.detail, {}, 2);
        for (std::size_t i = 0; i < wording_.choices.size(); ++i) {
            body.add_buttons({{fmt::format("choice-{}", i + 1), wording_.choices[i],
                               [this, i] { context().app.reply(app::Reply::yes, i); }}});
        }
    }

    void dismiss() override { context().app.reply(app::Reply::later); }

    std::vector<ButtonSpec> buttons() override {
        std::vector<ButtonSpec> row{
            {"no", wording_.no, [this] { context().app.reply(app::Reply::no); }}};
        if (!wording_.later.empty()) {
            row.push_back({"later", wording_.later, [this] { dismiss(); }});
        }
        if (!wording_.yes.empty()) {
            row.push_back(ButtonSpec{"yes", wording_.yes,
                                     [this] { context().app.reply(app::Reply::yes); }, true, true}
                              .as(look_));
        }
        return row;
    }

    text::QuestionText wording_;
    Look look_;
};

}  // namespace

std::shared_ptr<Screen> make_question_dialog(Context& context, const app::Question& question) {
    if (const auto* no_relay = std::get_if<app::question::NoRelay>(&question)) {
        return make_relay_dialog(context, *no_relay);
    }
    if (const auto* invitation = std::get_if<app::question::Invitation>(&question);
        invitation != nullptr && !app::is_seat_link(invitation->step.code_or_invite)) {
        return make_invitation_screen(context, *invitation);
    }
    text::QuestionText wording = text::wording_of(question);
    if (const auto* offer = std::get_if<app::question::Continue>(&question);
        offer != nullptr && offer->has_another()) {
        wording.detail = text::then(wording.detail, words::window.others_under_games());
    }
    return std::make_shared<QuestionDialog>(
        context, std::move(wording), std::holds_alternative<app::question::Confirm>(question));
}

}  // namespace noughts::gui
