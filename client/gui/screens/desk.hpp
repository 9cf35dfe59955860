#pragma once

#include <memory>
#include <string>

#include "client/app/notice.hpp"
#include "client/gui/widgets/scene.hpp"
#include "client/gui/window.hpp"

namespace noughts::gui {

// A screen or a dialog.
class View {
public:
    virtual ~View() = default;

    virtual void build(Scene& scene, Rect window) = 0;

    // Gets what the focused widget did not want. False if it means nothing here either.
    virtual bool handle(const Input& /*input*/) { return false; }

    // True if it needs drawing again.
    virtual bool update(Instant /*now*/) { return false; }
};

// What the views share.
struct Desk {
    app::App& app;
    Window& window;
    Focus focus;

    // Shown in place of the game, and on top of either. A view's command may replace the view.
    std::shared_ptr<View> replay;
    std::shared_ptr<View> dialog;

    // For the status line.
    app::Notice notice{app};
    bool quits = false;

    const app::Preferences& preferences() const { return app.storage().preferences(); }

    void report(const Result<>& result) {
        notice.say(result ? "" : as_sentence(result.error().message));
    }

    void show(std::shared_ptr<View> view) {
        dialog = std::move(view);
        focus.id.clear();
    }
};

}  // namespace noughts::gui
