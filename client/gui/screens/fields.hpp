#pragma once

#include <map>
#include <optional>

#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/text_field.hpp"

namespace noughts::gui {

// A screen's text fields, with the caret of each.
class Fields {
public:
    explicit Fields(Context& context) : context_(&context) {}

    // Unless `spec` says otherwise, pasting puts the clipboard's text in.
    void add(Scene& scene, const std::string& id, Rect rect, TextField::Spec spec);
    // The player's name. `typed` is empty until it is edited.
    void add_name(Scene& scene, Rect rect, std::optional<std::string>& typed,
                  std::string placeholder, const Callback& on_enter = {});
    void keep_name(const std::optional<std::string>& typed) const;

private:
    Context* context_;
    std::map<std::string, TextEdit> edits_;
};

// For a field's `on_change`.
template <class Text>
std::function<void(std::string)> stored_in(Text& text) {
    return [&text](std::string typed) { text = std::move(typed); };
}

}  // namespace noughts::gui
