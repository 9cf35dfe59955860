#pragma once

#include <array>
#include <map>
#include <optional>

#include "client/gui/screens/context.hpp"
#include "client/gui/widgets/stack.hpp"
#include "client/gui/widgets/text_field.hpp"

namespace noughts::gui {

inline constexpr TextStyle problem_style{body_font, theme::star, Align::left, Role::status};

// A box over the game, with a title above and buttons below, as tall as its body needs. Escape
// closes it, and Enter presses its prominent button.
class Dialog : public Screen {
public:
    // One whose body changes height keeps its top where `usual_height` puts it.
    Dialog(Context& context, std::string title, float width, float usual_height = 0)
        : context_(&context),
          title_(std::move(title)),
          width_(width),
          usual_height_(usual_height) {}

    void build(Scene& scene, Rect window) final;
    bool handle(const Input& input) override;

protected:
    Context& context() const { return *context_; }
    // Before each scene.
    virtual void prepare() {}
    virtual void build_body(Stack& body) = 0;
    virtual std::vector<ButtonSpec> buttons() = 0;
    virtual void dismiss() { context_->go_back(); }

    ButtonSpec dismiss_button(std::string label, bool prominent = false) {
        return {"cancel", std::move(label), [this] { dismiss(); }, true, prominent};
    }

    // Performs it. A refusal is then for the dialog to show, and is no notice.
    std::string problem_with(const app::Command& command) const;

    // Unless `spec` says otherwise, pasting puts the clipboard's text in.
    void add_field(Scene& scene, const std::string& id, Rect rect, TextField::Spec spec);
    // The player's name. `typed` is empty until it is edited.
    void add_name_field(Scene& scene, Rect rect, std::optional<std::string>& typed,
                        const Callback& on_enter = {});
    void keep_name(const std::optional<std::string>& typed) const;

    // A control with its label: beside it if there is room, and otherwise above.
    static void add_row(Stack& body, const std::string& label, float label_width,
                        const Stack::Build& build_control, bool enabled = true, int rows = 1);

    struct Labelled {
        std::string label;
        Stack::Build build_control;
        bool enabled = true;
    };
    // Two of those: side by side if there is room, and otherwise a row each.
    static void add_pair(Stack& body, float label_width, const std::array<Labelled, 2>& pair);

private:
    Context* context_;
    std::string title_;
    float width_;
    float usual_height_;
    std::map<std::string, TextEdit> edits_;
};

// A dialog on which the player chooses or types something, which the app keeps.
template <class Kind>
class FormDialog : public Dialog {
public:
    FormDialog(Context& context, std::string title, float width, float usual_height = 0)
        : Dialog(context, std::move(title), width, usual_height), form_(context) {}

    void commit() final { form_.commit(); }

protected:
    void prepare() override { form_.renew(); }
    Draft<Kind>& form() { return form_; }
    const Draft<Kind>& form() const { return form_; }

private:
    Draft<Kind> form_;
};

// For a field's `on_change`.
template <class Text>
std::function<void(std::string)> stored_in(Text& text) {
    return [&text](std::string typed) { text = std::move(typed); };
}

}  // namespace noughts::gui
