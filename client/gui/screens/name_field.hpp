#pragma once

#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/text_field.hpp"
#include "client/text/words/match.hpp"

namespace noughts::gui {

// The player's name, for a dialog that keeps it when it is left.
class NameField {
public:
    explicit NameField(Context& context)
        : context_(&context), edit_(context.view().profile.name.text(), PlayerName::longest) {}

    void add_to(Scene& scene, Rect rect, const Callback& on_enter = {}) {
        scene.add<TextField>(
            "name", rect, edit_,
            TextField::Spec{words::match.optional(), on_enter ? on_enter : [this] { keep(); },
                            [this] { edit_.insert(trimmed(context_->device.clipboard())); }, true},
            scene.canvas());
    }

    void keep() const {
        app::Profile profile = context_->view().profile;
        profile.name = PlayerName{edit_.text()};
        context_->app.set_profile(profile);
    }

private:
    Context* context_;
    TextEdit edit_;
};

}  // namespace noughts::gui
