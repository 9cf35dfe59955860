#include "client/gui/screens/dialog.hpp"

#include "client/gui/widgets/backdrop.hpp"
#include "client/text/causes.hpp"
#include "client/text/words/match.hpp"

namespace noughts::gui {
namespace {

constexpr float narrowest_control = 230;

}  // namespace

void Dialog::build(Scene& scene, Rect window) {
    prepare();
    const float width = std::min(width_, window.width - 8);
    const float padding = width < 400 ? 8 : 14;
    const std::vector<ButtonSpec> row = buttons();
    Stack body{scene, width - 2 * padding};
    body.add_text("title", title_, heading_style);
    build_body(body);
    body.add_buttons(row);

    const float height = body.height() + 20;
    const float top = std::max((window.height - std::max(height, usual_height_)) / 2, 4.0F);
    const Rect box{window.centre().x - width / 2, window.y + top, width, height};
    scene.cover();
    scene.reach(box.bottom() + 4);
    window.height = std::max(window.height, scene.extent() - window.y);
    scene.add<Backdrop>([=](Canvas& canvas) {
        canvas.block(window, Colour{}.faded(0.65F));
        canvas.box(box, 10, theme::panel);
        canvas.outline(box, 10, 1, theme::rule);
    });
    body.place(box.inset(padding, 10));
    const auto main = std::ranges::find_if(row, &ButtonSpec::prominent);
    scene.set_home(main != row.end() ? main->id : row.front().id);
}

bool Dialog::handle(const Input& input) {
    if (is_key(input, Key::escape)) {
        dismiss();
        return true;
    }
    const std::vector<ButtonSpec> row = buttons();
    const auto main = std::ranges::find_if(row, &ButtonSpec::prominent);
    const bool is_pressed = is_key(input, Key::enter) && main != row.end() && main->enabled;
    if (is_pressed) {
        main->command();
    }
    return is_pressed;
}

std::string Dialog::problem_with(const app::Command& command) const {
    const app::Receipt done = context_->app.perform(command);
    if (done) {
        return {};
    }
    context_->app.dismiss_notices();
    return text::sentence_for(done.error());
}

void Dialog::add_field(Scene& scene, const std::string& id, Rect rect, TextField::Spec spec) {
    TextEdit& edit = edits_.try_emplace(id, spec.longest).first->second;
    if (!spec.on_paste) {
        spec.on_paste = [this, &edit] { edit.insert(trimmed(context_->device.clipboard())); };
    }
    scene.add<TextField>(id, rect, edit, std::move(spec), scene.canvas());
}

void Dialog::add_name_field(Scene& scene, Rect rect, std::optional<std::string>& typed,
                            const Callback& on_enter) {
    add_field(scene, "name", rect,
              {.text = typed.value_or(context_->view().profile.name.text()),
               .on_change = stored_in(typed),
               .placeholder = words::match.optional(),
               .on_enter = on_enter ? on_enter : [this, &typed] { keep_name(typed); },
               .is_prose = true,
               .longest = PlayerName::longest});
}

void Dialog::keep_name(const std::optional<std::string>& typed) const {
    if (typed) {
        context_->app.set_name(PlayerName{*typed});
    }
}

void Dialog::add_row(Stack& body, const std::string& label, float label_width,
                     const Stack::Build& build_control, bool enabled, int rows) {
    Scene& scene = body.scene();
    const bool is_beside = body.width() >= label_width + narrowest_control;
    const float above =
        is_beside ? 0 : Label::height_of(scene.canvas(), label, body_font, body.width()) + 2;
    body.add(above + scene.row() * static_cast<float>(rows), [=, &scene](Rect rect) {
        scene.add<Label>(label,
                         is_beside ? rect.cut_left(label_width, theme::gap) : rect.cut_top(above),
                         label, TextStyle{body_font, enabled ? theme::text : theme::quiet_text});
        scene.name_next(label);
        build_control(rect);
    });
}

void Dialog::add_pair(Stack& body, float label_width, const std::array<Labelled, 2>& pair) {
    Scene& scene = body.scene();
    if (body.width() < 540) {
        for (const Labelled& one : pair) {
            add_row(body, one.label, label_width, one.build_control, one.enabled);
        }
        return;
    }
    body.add(scene.row(), [=, &scene](Rect row) {
        for (int i = 0; i < 2; ++i) {
            const auto& [label, build_control, enabled] = pair[i];
            Rect half = row.column(i, 2, 3 * theme::gap);
            scene.add<Label>(label, half.cut_left(scene.canvas().width_of(label, body_font) + 10),
                             label,
                             TextStyle{body_font, enabled ? theme::text : theme::quiet_text});
            scene.name_next(label);
            build_control(half);
        }
    });
}

}  // namespace noughts::gui
