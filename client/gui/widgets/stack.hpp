#pragma once

#include <vector>

#include "client/gui/widgets/button.hpp"
#include "client/gui/widgets/label.hpp"

namespace noughts::gui {

// Things one above another, whose heights are known before they are placed.
class Stack {
public:
    using Build = std::function<void(Rect)>;

    // `room` is the height that it will be placed in, if that is known.
    Stack(Scene& scene, float width, float room = 0) : scene_(&scene), width_(width), room_(room) {}

    Scene& scene() const { return *scene_; }
    float width() const { return width_; }
    float height() const { return height_from(0); }
    bool may_have_room_for(float more) const { return room_ <= 0 || has_room_for(more); }
    bool has_room_for(float more) const { return height() + more <= room_; }

    void add(float height, Build build) { blocks_.push_back({height, std::move(build), false}); }
    // It also gets its share of whatever room is left over.
    void add_growing(float height, Build build) {
        blocks_.push_back({height, std::move(build), true});
    }
    void add_text(std::string id, std::string text, TextStyle style, int least_lines = 1);
    void add_buttons(std::vector<ButtonSpec> buttons);
    // Symbols over their labels, in one row.
    void add_tools(std::vector<ButtonSpec> tools);
    // Another stack, in a frame. `edge` outlines it.
    void add_card(const std::function<void(Stack& card)>& fill, std::optional<Colour> edge = {});
    // The same with no frame, in the middle of the room that is left over.
    void add_centred(const std::function<void(Stack& middle)>& fill);
    void add_space() {
        add_growing(-gap_, [](Rect /*rect*/) {});
    }
    // What follows stays in view, on a band of that colour, if the stack runs off the screen.
    void begin_footer(Colour surface = theme::background) { footer_ = {blocks_.size(), surface}; }
    void set_gap(float gap) { gap_ = gap; }

    // It goes on below `area` if it must.
    void place(Rect area) const;

private:
    struct Block {
        float height;
        Build build;
        bool grows;
    };

    float height_from(std::size_t first) const;

    Scene* scene_;
    float width_;
    float room_;
    float gap_ = theme::gap;
    std::vector<Block> blocks_;
    std::optional<std::pair<std::size_t, Colour>> footer_;
};

}  // namespace noughts::gui
