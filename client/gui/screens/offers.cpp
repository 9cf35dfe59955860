#include "client/gui/screens/offers.hpp"

#include "client/text/status.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/online.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/waiting.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {

std::optional<Offer> Offer::at(Context& context) {
    namespace command = app::command;
    const app::AppView& view = context.view();
    const auto yes = [&context](const char* name, text::Phrase label, const app::Command& step) {
        return ButtonSpec{name, label(), context.performing(step), true, true};
    };
    if (view.hosts_game_differs) {
        return Offer{
            "warning",
            words::online.game_differs(),
            {{"dismiss", words::window.dismiss(), [&context] { context.app.dismiss_warning(); }}}};
    }
    if (view.table.allows.claim) {
        return Offer{"absence",
                     view.table.waits() ? words::waiting.may_claim() : words::match.may_claim(),
                     {yes("claim", words::match.claim, command::Claim{})}};
    }
    if (view.table.allows.answer) {
        return Offer{
            "request",
            text::request_status(view.table),
            {{"decline", words::window.decline(), context.performing(command::Answer{false})},
             yes("accept", words::window.accept, command::Answer{true})}};
    }
    if (view.can_keep_room) {
        return Offer{
            "vacancy",
            view.keeps_own_room ? words::match.may_keep_room() : words::match.may_open_room(),
            {{"not-now", words::questions.not_now(), context.performing(command::KeepRoom{false})},
             yes("keep-room", view.keeps_own_room ? words::match.keep_room : words::match.new_room,
                 command::KeepRoom{})}};
    }
    return std::nullopt;
}

void Offer::add_to(Stack& stack) const {
    stack.add_card(
        [this](Stack& card) {
            Scene& scene = card.scene();
            float buttons = -theme::gap;
            for (const ButtonSpec& answer : answers) {
                buttons += scene.canvas().width_of(answer.label, button_font) + 26 + theme::gap;
            }
            const float beside = card.width() - buttons - theme::gap;
            const float height =
                beside < 100 ? 0 : Label::height_of(scene.canvas(), question, bold_font, beside);
            if (height == 0 || height > 3.5F * bold_font.line_height()) {
                card.add_text(id, question, {bold_font, theme::text, Align::centre, Role::status});
                card.add_buttons(answers);
                return;
            }
            card.add(std::max(height, scene.row()), [offer = *this, beside, &scene](Rect row) {
                scene.add<Label>(offer.id, row.cut_left(beside, theme::gap), offer.question,
                                 TextStyle{.font = bold_font, .role = Role::status});
                add_buttons(scene, Rect::around(row.centre(), row.width, scene.row()),
                            offer.answers);
            });
        },
        theme::o);
}

}  // namespace noughts::gui
