#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/text/words/study.hpp"
#include "client/text/words/window.hpp"
#include "common/record/link.hpp"
#include "common/record/notation.hpp"
#include "common/rules/start.hpp"

namespace noughts::gui {
namespace {

class ShareDialog final : public Dialog {
public:
    explicit ShareDialog(Context& context) : Dialog(context, words::study.share(), 400) {}

private:
    // It shares the board that lies under it.
    void prepare() override {
        const app::AppView& view = context().view();
        const auto* study = view.place.find<app::Study>();
        const auto* earlier = view.place.find<app::screen::LookBack>();
        record_ = study != nullptr ? study->record() : view.record();
        record_.details.own_side.reset();
        shown_ = study != nullptr ? study->shown()
                                  : record_.game.up_to(earlier != nullptr ? earlier->length
                                                                          : record_.game.length());
    }

    void build_body(Stack& body) override {
        const std::string& page = context().view().page;
        const bool sends = context().device.can_share();
        const auto link = [this, page, sends] {
            sends ? context().device.share(write_link(page, record_))
                  : copy(write_link(page, record_));
        };
        body.add_buttons({{"copy-link", sends ? words::study.send_link() : words::study.copy_link(),
                           link, !page.empty(), true}});
        body.add_text("about-links",
                      page.empty() ? words::study.no_page() : words::study.about_links(),
                      quiet_style);
        for (const Notation notation : values_of<Notation>()) {
            if (const auto text = written_as(notation)) {
                body.add_buttons({{fmt::format("copy-{}", name_of(notation)),
                                   words::copy_as(notation)(), [this, text] { copy(*text); }}});
            }
        }
    }

    // A position that its own notation cannot hold is a record with no moves.
    Result<std::string> written_as(Notation notation) const {
        // Whoever pastes a bare list would get another game, unless it is plain Ultimate.
        if (notation == Notation::moves &&
            record_.game.setup() != Setup::plain(GameKind::ultimate)) {
            return failure(Error{});
        }
        if (notation != Notation::position) {
            return write_as(record_, notation);
        }
        if (shown_.position().is_over()) {
            return failure(Error{});
        }
        return can_write(shown_, notation)
                   ? write_as({shown_}, notation)
                   : write_as({Game{setup_at_end_of(shown_)}}, Notation::record);
    }

    void copy(std::string_view text) {
        context().device.set_clipboard(std::string{trimmed(text)});
        dismiss();
        context().tell(words::study.copied());
    }

    std::vector<ButtonSpec> buttons() override { return {dismiss_button(words::window.close())}; }

    Record record_{Game{Setup{}}};
    // The part of the game whose last position may be copied.
    Game shown_{Setup{}};
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Share& /*screen*/) {
    return std::make_shared<ShareDialog>(context);
}

}  // namespace noughts::gui
