#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/gui/widgets/stepper.hpp"

namespace noughts::gui {
namespace {

class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(Desk& desk) : Dialog(desk, "Settings", {400, 214}) {}

private:
    template <class T>
    auto setter(T app::Preferences::* field) {
        return [this, field](T value) {
            desk().app.storage().change_preferences(
                [&](app::Preferences& preferences) { preferences.*field = value; });
        };
    }

    void build_body(Scene& scene, Rect body) override {
        constexpr float label = 170;
        const app::Preferences& now = desk().preferences();
        scene.add<Choice>("sound", labelled_row(scene, body, "Sound", label),
                          on_or_off(now.sound, setter(&app::Preferences::sound)));
        scene.add<Choice>("animation", labelled_row(scene, body, "Animation", label),
                          on_or_off(now.animation, setter(&app::Preferences::animation)));
        scene.add<Stepper>("scale", labelled_row(scene, body, "Text and Button Size (%)", label),
                           Stepper::Spec{"", now.scale_percent, app::scale_percent_range,
                                         setter(&app::Preferences::scale_percent), 25},
                           typed_);
    }

    std::vector<ButtonSpec> buttons() override { return {dismiss_button("Done", true)}; }

    TypedNumber typed_;
};

}  // namespace

void open_settings(Desk& desk) {
    desk.show(std::make_shared<SettingsDialog>(desk));
}

}  // namespace noughts::gui
