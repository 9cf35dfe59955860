#pragma once

#include "client/gui/screens/desk.hpp"

namespace noughts::gui {

// The window's loop: input goes to the views, and a frame is drawn only when something changed.
class Shell {
public:
    // If `description_file` is not empty, the widgets of each frame are described there.
    Shell(app::App& app, Window& window, platform::Path description_file);

    Desk& desk() { return desk_; }
    void run();

private:
    float scale() const;
    void build(Scene& scene);
    void handle(Input input);
    void handle_anywhere(const Input& input);
    void close();
    bool update();
    void draw();

    Desk desk_;
    std::shared_ptr<View> play_screen_;
    platform::Path description_file_;
    std::optional<RoomCode> announced_room_;
    std::weak_ptr<View> close_question_;
    int frames_ = 0;
};

}  // namespace noughts::gui
