#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/gui/widgets/stepper.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class SettingsDialog final : public FormDialog<app::screen::Settings> {
public:
    explicit SettingsDialog(Context& context)
        : FormDialog(context, words::window.settings(), 460) {}

private:
    template <class T>
    auto setter(T app::Preferences::* field) {
        return [this, field](T value) {
            context().app.change_preferences(
                [&](app::Preferences& preferences) { preferences.*field = value; });
        };
    }

    void build_body(Stack& body) override {
        constexpr float label_width = 190;
        Scene& scene = body.scene();
        const app::Preferences& now = context().view().preferences;
        add_row(body, words::match.your_name(), label_width,
                [&](Rect rect) { add_name_field(scene, rect, form()->name); });
        add_row(body, words::window.sound(), label_width, [&](Rect rect) {
            scene.add<Choice>("sound", rect,
                              on_or_off(now.sound, setter(&app::Preferences::sound)));
        });
        add_row(body, words::window.animation(), label_width, [&](Rect rect) {
            scene.add<Choice>("animation", rect,
                              on_or_off(now.animation, setter(&app::Preferences::animation)));
        });
        add_row(body, words::window.text_size(), label_width, [&](Rect rect) {
            scene.add<Stepper>("scale", rect,
                               Stepper::Spec{"{value}", now.scale_percent, app::scale_percent_range,
                                             setter(&app::Preferences::scale_percent), 25},
                               typed_);
        });
    }

    std::vector<ButtonSpec> buttons() override {
        return {dismiss_button(words::window.done(), true)};
    }

    void dismiss() override {
        keep_name(form()->name);
        Dialog::dismiss();
    }

    TypedNumber typed_;
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::screen::Settings& /*screen*/) {
    return std::make_shared<SettingsDialog>(context);
}

}  // namespace noughts::gui
