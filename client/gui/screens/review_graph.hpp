#pragma once

#include "client/app/study/study.hpp"
#include "client/gui/widgets/widget.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {

// Who was ahead after each move: X above the line, O below. A proven result is a solid bar, and an
// estimate a faint one. A click goes to that move.
class ReviewGraph final : public Widget {
public:
    ReviewGraph(Rect rect, const app::Study& study, std::function<void(int length)> go_to)
        : Widget("graph", rect, true), study_(&study), go_to_(std::move(go_to)) {}

    void paint(Canvas& canvas, const Attention& attention) const override;
    Role role() const override { return Role::image; }
    std::string name() const override { return words::window.graph(); }
    bool handle(const Input& input) override;

private:
    Rect bar(int length) const {
        return rect().inset(6, 8).column(length, study_->report()->length() + 1);
    }

    const app::Study* study_;
    std::function<void(int length)> go_to_;
};

}  // namespace noughts::gui
