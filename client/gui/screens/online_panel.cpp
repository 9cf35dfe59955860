#include "client/gui/screens/online_panel.hpp"

#include "client/app/status.hpp"
#include "client/gui/screens/dialog.hpp"
#include "client/gui/screens/views.hpp"
#include "client/gui/widgets/backdrop.hpp"
#include "client/gui/widgets/label.hpp"

namespace noughts::gui {

void OnlinePanel::build(Scene& scene, Rect area) {
    if (desk_->app.relay() != known_relay_) {
        known_relay_ = desk_->app.relay();
        relay_.replace(known_relay_);
    }
    if (desk_->app.room()) {
        // A code that has worked will not work again.
        code_.replace("");
    }
    if (desk_->app.online() == nullptr) {
        build_lobby(scene, area);
    } else {
        build_room(scene, area);
    }
}

void OnlinePanel::build_lobby(Scene& scene, Rect area) {
    const auto host = [this] {
        commit_relay();
        start_hosting(*desk_);
    };
    const auto join = [this] {
        commit_relay();
        start_joining(*desk_, code_.text());
    };
    const auto set_relay = [this] {
        commit_relay();
        desk_->report(
            relay_.characters().empty()
                ? Result<>{}
                : net::RelayAddress::parse(relay_.text()).map([](const auto& /*address*/) {}));
        desk_->focus.id.clear();
    };
    scene.add<Label>("online", area.cut_top(20, 2), "Play Online", TextStyle{{14, true}});
    scene.add<Button>(area.cut_top(theme::row, theme::gap), ButtonSpec{"host", "Host", host});
    Rect row = area.cut_top(theme::row, theme::gap);
    const Rect join_place = row.cut_right(62, theme::gap);
    scene.add<TextField>("code", row, code_,
                         TextField::Spec{"Code or invite", join, [this] { paste_code(); }},
                         scene.canvas());
    scene.add<Button>(join_place,
                      ButtonSpec{"join", "Join", join, true, !code_.characters().empty()});
    row = area.cut_top(theme::row);
    scene.add<Label>("relay-label", row.cut_left(38, 2), "Relay", quiet_style);
    scene.add<TextField>(
        "relay", row, relay_,
        TextField::Spec{"Not configured", set_relay,
                        [this] { relay_.insert(trimmed(desk_->window.clipboard())); }},
        scene.canvas());
}

void OnlinePanel::build_room(Scene& scene, Rect area) {
    const app::App& app = desk_->app;
    const net::Link::State state = app.online()->link().state();
    const auto room = app.room();
    const bool awaits_guest = state == net::Link::State::waiting_for_guest;

    Rect code = area.cut_top(40, 2);
    // A disc when all is well and a pause sign when not, so that it reads without colour.
    scene.add<Backdrop>([centre = code.cut_left(16).centre(),
                         is_well = state == net::Link::State::together](Canvas& canvas) {
        if (is_well) {
            canvas.disc(centre, 6, theme::good);
        } else {
            canvas.block({centre.x - 5, centre.y - 6, 4, 12}, theme::star);
            canvas.block({centre.x + 1, centre.y - 6, 4, 12}, theme::star);
        }
    });
    scene.add<Label>("room", code.inset(0, -1), room ? room->text() : "Connecting",
                     TextStyle{{room ? 32.0F : 20.0F, true}, theme::text, Align::centre});
    add_buttons(
        scene, area.cut_top(theme::row, 4),
        {{"copy", "Copy", [this, room] { copy("Room code", room->text()); },
          room && !app.hosts_own_relay()},
         {"copy-invite", "Copy Invite", [this] { copy_invite(); }, room.has_value(), awaits_guest},
         {"leave", room ? "Leave" : "Cancel", [this] { leave(); }}});
    const std::string status = app::connection_status(app);
    const float wanted = Label::height_of(scene.canvas(), status, {12}, area.width);
    scene.add<Label>("connection", area.cut_top(std::min(wanted, area.height), 4), status,
                     TextStyle{{12}});
    if (const float height =
            Label::height_of(scene.canvas(), app.invite(), quiet_style.font, area.width);
        awaits_guest && height <= area.height) {
        scene.add<Label>("invite", area.cut_top(height), app.invite(), quiet_style);
    }
}

void OnlinePanel::commit_relay() {
    if (const std::string typed{trimmed(relay_.text())}; typed != desk_->app.relay()) {
        desk_->app.set_relay(typed);
    }
}

void OnlinePanel::paste_code() {
    const std::string pasted = desk_->window.clipboard();
    const auto invite = net::Invite::find_in(pasted);
    desk_->focus.id = "code";
    if (invite) {
        code_.replace(invite->relay ? invite->relay->invite(invite->room) : invite->room.text());
        desk_->notice.clear();
    } else {
        desk_->notice.say("The clipboard holds no room code or invite.");
    }
}

void OnlinePanel::copy(std::string_view what, const std::string& text) {
    if (!text.empty()) {
        desk_->window.set_clipboard(text);
        desk_->notice.say(fmt::format("{} copied: {}", what, text));
    }
}

void OnlinePanel::leave() {
    ask_first(*desk_, app::caution_before_leaving(desk_->app), "Leave",
              [this] { desk_->app.leave(); });
}

}  // namespace noughts::gui
