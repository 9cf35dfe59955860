#include "client/gui/screens/fields.hpp"

namespace noughts::gui {

void Fields::add(Scene& scene, const std::string& id, Rect rect, TextField::Spec spec) {
    TextEdit& edit = edits_.try_emplace(id, spec.longest).first->second;
    if (!spec.on_paste) {
        spec.on_paste = [this, &edit] { edit.insert(trimmed(context_->device.clipboard())); };
    }
    scene.add<TextField>(id, rect, edit, std::move(spec), scene.canvas());
}

void Fields::add_name(Scene& scene, Rect rect, std::optional<std::string>& typed,
                      std::string placeholder, const Callback& on_enter) {
    add(scene, "name", rect,
        {.text = typed.value_or(context_->view().profile.name.text()),
         .on_change = stored_in(typed),
         .placeholder = std::move(placeholder),
         .on_enter = on_enter ? on_enter : [this, &typed] { keep_name(typed); },
         .is_prose = true,
         .longest = PlayerName::longest});
}

void Fields::keep_name(const std::optional<std::string>& typed) const {
    if (typed) {
        context_->app.set_name(PlayerName{*typed});
    }
}

}  // namespace noughts::gui
