#include "client/gui/screens/dialog.hpp"

#include "client/gui/widgets/backdrop.hpp"
#include "client/gui/widgets/label.hpp"

namespace noughts::gui {
namespace {

class QuestionDialog final : public Dialog {
public:
    QuestionDialog(Desk& desk, Question question)
        : Dialog(desk, question.title, {440, 180}),
          question_(std::move(question)),
          behind_(desk.dialog) {}

    bool update(Instant /*now*/) override {
        const bool is_moot = question_.is_moot && question_.is_moot();
        if (is_moot) {
            dismiss();
        }
        return is_moot;
    }

private:
    void build_body(Scene& scene, Rect body) override {
        scene.add<Label>("question", body, question_.text, TextStyle{{14}});
    }
    void dismiss() override { desk().show(behind_); }

    std::vector<ButtonSpec> buttons() override {
        const auto decline = [this] {
            dismiss();
            if (question_.if_no) {
                question_.if_no();
            }
        };
        const auto accept = [this] {
            desk().show(nullptr);
            question_.if_yes();
        };
        return {{"no", question_.no, decline}, {"yes", question_.yes, accept, true, true}};
    }

    Question question_;
    std::shared_ptr<View> behind_;
};

}  // namespace

void Dialog::build(Scene& scene, Rect window) {
    const Rect box = Rect::around(window.centre(), size_.x, size_.y);
    scene.cover();
    scene.add<Backdrop>([=](Canvas& canvas) {
        canvas.block(window, Colour{}.faded(0.65F));
        canvas.box(box, 10, theme::panel);
        canvas.outline(box, 10, 1, theme::rule);
    });
    Rect body = box.inset(18, 14);
    scene.add<Label>("title", body.cut_top(26, 6), title_, heading_style);
    const Rect button_row = body.cut_bottom(32, 8);
    build_body(scene, body);
    const std::vector<ButtonSpec> row = buttons();
    add_buttons(scene,
                Rect{button_row}.cut_right(
                    std::min(button_row.width, 150 * static_cast<float>(row.size()))),
                row);
    if (const auto main = std::ranges::find_if(row, &ButtonSpec::prominent); main != row.end()) {
        scene.set_home(main->id);
    }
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

Rect Dialog::labelled_row(Scene& scene, Rect& body, const std::string& label, float label_width,
                          bool enabled) {
    Rect row = body.cut_top(theme::row, theme::gap);
    scene.add<Label>(label, row.cut_left(label_width, theme::gap), label,
                     TextStyle{{13}, enabled ? theme::text : theme::quiet_text});
    return row;
}

void ask(Desk& desk, Question question) {
    desk.show(std::make_shared<QuestionDialog>(desk, std::move(question)));
}

void ask_first(Desk& desk, const std::optional<app::Caution>& caution, std::string yes,
               Command step) {
    if (caution) {
        ask(desk, {caution->question, caution->consequence, std::move(yes), std::move(step)});
    } else {
        step();
    }
}

}  // namespace noughts::gui
