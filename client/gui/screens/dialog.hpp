#pragma once

#include "client/app/cautions.hpp"
#include "client/gui/screens/desk.hpp"
#include "client/gui/widgets/button.hpp"

namespace noughts::gui {

// A box over the game, with a title above and buttons below. Escape closes it, and Enter presses
// its prominent button.
class Dialog : public View {
public:
    Dialog(Desk& desk, std::string title, Point size)
        : desk_(&desk), title_(std::move(title)), size_(size) {}

    void build(Scene& scene, Rect window) final;
    bool handle(const Input& input) override;

protected:
    Desk& desk() const { return *desk_; }
    virtual void build_body(Scene& scene, Rect body) = 0;
    virtual std::vector<ButtonSpec> buttons() = 0;
    virtual void dismiss() { desk_->show(nullptr); }

    ButtonSpec dismiss_button(std::string label, bool prominent = false) {
        return {"cancel", std::move(label), [this] { dismiss(); }, true, prominent};
    }

    // Adds a row's label, and returns the place for its control.
    static Rect labelled_row(Scene& scene, Rect& body, const std::string& label, float label_width,
                             bool enabled = true);

private:
    Desk* desk_;
    std::string title_;
    Point size_;
};

struct Question {
    std::string title;
    std::string text;
    std::string yes;
    Command if_yes;
    std::string no = "Cancel";
    // For its button only. Escape just goes back to where the player was.
    Command if_no;
    // The question goes away by itself once this holds.
    std::function<bool()> is_moot;
};

void ask(Desk& desk, Question question);

// Takes the step at once if there is no caution, and otherwise on a press of `yes`.
void ask_first(Desk& desk, const std::optional<app::Caution>& caution, std::string yes,
               Command step);

}  // namespace noughts::gui
