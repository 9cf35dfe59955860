#include "client/app/study/position_editor.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/table_layout.hpp"
#include "client/gui/widgets/choice.hpp"
#include "client/gui/widgets/stepper.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/study.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class SetUpScreen final : public Screen {
public:
    explicit SetUpScreen(Context& context)
        : context_(context), editor_(context), still_(Game{editor_->setup}) {}

    void commit() override { editor_.commit(); }

    void build(Scene& scene, Rect window) override {
        editor_.renew();
        const auto fault = check_start(editor_->setup);
        TableLayout layout{
            .picture = {.game = Game{editor_->setup},
                        .motion = &still_,
                        .shows_coordinates = true,
                        .is_being_edited = true},
            .controls = {[this](Move move) { editor_->touch(move.cell()); }, &cursor_},
            .bar = {{"cancel", words::questions.cancel(), [this] { cancel(); }},
                    words::study.setting_up()},
            .is_for_study = true};
        layout.build(scene, window, [this, fault](Stack& stack, Space /*space*/) {
            stack.add_text("detail",
                           fault ? words::unplayable(*fault)() : words::study.about_setting_up(),
                           detail_style(fault.has_value()), 2);
            add_choices(stack);
            stack.add_space();
            stack.begin_footer();
            stack.add_buttons(
                {{"clear", words::study.clear(),
                  context_.performing(app::command::ClearPosition{})},
                 {"done", words::window.done(), context_.performing(app::command::FinishPosition{}),
                  !fault, true}});
        });
        scene.set_home("board");
    }

    bool handle(const Input& input) override {
        if (is_key(input, Key::escape)) {
            cancel();
        }
        return is_key(input, Key::escape);
    }

private:
    void cancel() { context_.app.perform(app::command::Back{}); }

    void add_choices(Stack& stack) {
        Scene& scene = stack.scene();
        const bool is_grid = !is_nested(editor_->setup.game);
        const Choice::Spec brushes = choice_of(editor_->brush, [this](app::Brush brush) {
            return words::brush(brush, editor_->setup.game)();
        });
        stack.add(scene.row(), [brushes, &scene](Rect rect) {
            scene.name_next(words::study.brush());
            scene.add<Choice>("brush", rect, brushes);
        });
        stack.add(scene.row(), [this, &scene](Rect rect) {
            scene.name_next(words::study.turn());
            scene.add<Choice>("turn", rect, choice_of(editor_->setup.first, [](Side side) {
                                  return words::study.to_move({{"side", letter(side)}});
                              }));
        });
        for (const Side side : is_grid ? std::vector{Side::x, Side::o} : std::vector<Side>{}) {
            stack.add(scene.row(), [this, side, &scene](Rect rect) {
                int& arrows = editor_->setup.start->arrows[side];
                scene.add<Stepper>(
                    fmt::format("arrows-{}", name_of(side)), rect,
                    Stepper::Spec{
                        side == Side::x ? words::study.arrows_of_x : words::study.arrows_of_o,
                        arrows, arrows_range, [&arrows](int count) { arrows = count; }},
                    typed_);
            });
        }
    }

    Context& context_;
    Draft<app::PositionEditor> editor_;
    Motion still_;
    Cell cursor_{1, 1};
    TypedNumber typed_;
};

}  // namespace

std::shared_ptr<Screen> make_screen(Context& context, const app::PositionEditor& /*screen*/) {
    return std::make_shared<SetUpScreen>(context);
}

}  // namespace noughts::gui
