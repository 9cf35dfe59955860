#pragma once

#include "client/gui/screens/desk.hpp"
#include "client/gui/widgets/text_field.hpp"

namespace noughts::gui {

// Host and Join while offline; the room and its connection while online.
class OnlinePanel {
public:
    explicit OnlinePanel(Desk& desk)
        : desk_(&desk), relay_(desk.app.relay()), known_relay_(desk.app.relay()) {}

    void build(Scene& scene, Rect area);
    void paste_code();
    void copy_invite() { copy("Invite", desk_->app.invite()); }

private:
    void build_lobby(Scene& scene, Rect area);
    void build_room(Scene& scene, Rect area);
    void commit_relay();
    void copy(std::string_view what, const std::string& text);
    void leave();

    Desk* desk_;
    TextEdit code_;
    TextEdit relay_;
    // To notice that the relay was set elsewhere.
    std::string known_relay_;
};

}  // namespace noughts::gui
