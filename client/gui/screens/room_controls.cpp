#include "client/gui/screens/room_controls.hpp"

#include "client/app/greeting.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/backdrop.hpp"
#include "client/text/chat.hpp"
#include "client/text/words/chat.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/waiting.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

void copy(Context& context, text::Phrase feedback, const std::string& content) {
    context.device.set_clipboard(content);
    context.tell(feedback({{"text", content}}));
}

std::string greeted_invite(const Context& context) {
    const app::RoomView& room = *context.table().room;
    return room.invite_is_link
               ? app::with_greeting(room.invite, {context.view().profile.name,
                                                  context.table().match.settings.game})
               : room.invite;
}

text::Phrase word_for_absence(const app::RoomView& room) {
    if (!room.waits) {
        return words::window.reconnecting;
    }
    return room.state == net::LinkState::peer_away ? words::waiting.away : words::waiting.offline;
}

void add_connection(Scene& scene, Rect row, const app::TableView& table, bool has_chat_in_it) {
    const app::RoomView& room = *table.room;
    const bool is_well = room.state == net::LinkState::together;
    // A disc when all is well and a pause sign when not, so that it reads without colour.
    scene.add<Backdrop>([centre = row.cut_left(14, 4).centre(), is_well](Canvas& canvas) {
        if (is_well) {
            canvas.disc(centre, 5, theme::good);
        } else {
            canvas.block({centre.x - 5, centre.y - 6, 4, 12}, theme::star);
            canvas.block({centre.x + 1, centre.y - 6, 4, 12}, theme::star);
        }
    });
    const auto add_at_right = [&](const char* id, const std::string& label, Colour colour) {
        scene.add<Label>(id, row.cut_right(scene.canvas().width_of(label, body_font) + 10), label,
                         TextStyle{body_font, colour, Align::right});
    };
    const bool shows_watchers = room.watchers > 0;
    const bool shows_chat =
        has_chat_in_it && (is_well || room.waits) && !text::chat_lines(table).empty();
    if (!shows_chat && (!shows_watchers || row.width > 290)) {
        add_at_right("room", words::window.room({{"code", room.code->text()}}), theme::quiet_text);
    }
    if (shows_watchers) {
        add_at_right("watchers", words::watching.watcher_count(room.watchers), theme::text);
    }
    if (shows_chat) {
        add_chat_log(scene, row, table);
        return;
    }
    const text::Phrase well =
        table.is_watching() ? words::watching.watching : words::window.connected;
    scene.add<Label>("connection", row, is_well ? well() : word_for_absence(room)(), quiet_style);
}

}  // namespace

void add_waiting_room(Stack& stack, Context& context) {
    const app::RoomView& room = *context.table().room;
    if (!room.code || room.role != app::Role::host) {
        stack.add_buttons({leave_button(context)});
        return;
    }
    const bool shares = context.device.can_share();
    const auto send = [&context, invite = greeted_invite(context)] {
        send_invite(context, invite);
    };
    stack.add_text("room", room.code->text(), {{32, true}, theme::text, Align::centre});
    stack.add_buttons(
        {{"copy-invite", shares ? words::window.share_invite() : words::window.copy_invite(), send,
          true, true},
         {"copy", words::window.copy_code(),
          [&context, code = room.code->text()] { copy(context, words::window.code_copied, code); },
          room.reach == app::Reach::anyone},
         leave_button(context)});
    if (room.watchers > 0) {
        stack.add_text("watchers", words::watching.watcher_count(room.watchers),
                       {body_font, theme::quiet_text, Align::centre});
    }
    // A very long one is no use to read.
    if (Label::height_of(stack.scene().canvas(), room.invite, body_font, stack.width()) <
        3 * body_font.line_height()) {
        stack.add_text("invite", room.invite, {body_font, theme::quiet_text, Align::centre});
    }
}

void add_room(Stack& stack, Context& context, bool is_cramped) {
    Scene& scene = stack.scene();
    const app::TableView& table = context.table();
    const float line = body_font.line_height();
    if (!has_chat(table) || (is_cramped && !table.is_watching())) {
        stack.add(line, [&](Rect row) { add_connection(scene, row, table, true); });
        return;
    }
    const float lines = table.is_watching() ? 7 : 4;
    stack.add(is_cramped ? scene.row() : lines * line + 4, [&, line](Rect rect) {
        const Rect button = rect.cut_right(56, theme::gap).cut_bottom(scene.row());
        add_connection(scene, rect.cut_bottom(line, 4), table, false);
        add_chat_log(scene, rect, table);
        scene.add<Button>(button, chat_button(context));
    });
}

bool has_chat(const app::TableView& table) {
    return table.room && (table.room->shares(Feature::chat) || !table.room->chat.empty());
}

ButtonSpec chat_button(Context& context) {
    return {"open-chat", words::chat.chat(), [&context] { context.open(app::screen::Chat{}); }};
}

void add_chat_log(Scene& scene, Rect area, const app::TableView& table) {
    const std::vector<std::string> lines = text::chat_lines(table);
    for (std::size_t age = 0; age < lines.size() && area.height >= body_font.line_height() - 1;
         ++age) {
        const std::string& line = lines[lines.size() - 1 - age];
        const float height = Label::height_of(scene.canvas(), line, body_font, area.width);
        // The latest keeps one id, so that a screen reader says each new line.
        scene.add<Label>(age == 0 ? "chat" : fmt::format("chat-{}", age),
                         area.cut_bottom(std::min(height, area.height)), line,
                         TextStyle{body_font, age == 0 ? theme::text : theme::quiet_text,
                                   Align::left, age == 0 ? Role::status : Role::text});
    }
}

void send_invite(Context& context, const std::string& invite) {
    context.device.can_share() ? context.device.share(invite)
                               : copy(context, words::window.invite_copied, invite);
}

void copy_invite(Context& context) {
    if (const auto& room = context.table().room; room && room->code) {
        copy(context, words::window.invite_copied, greeted_invite(context));
    }
}

// The chat that the two already use is the notification.
void tell_friend_to_move(Context& context) {
    const std::string& link = context.table().room->invite;
    context.device.can_share() ? context.device.share(link)
                               : copy(context, words::waiting.turn_copied, link);
}

void step_away(Context& context) {
    context.app.perform(app::command::StepAway{});
    context.tell(words::waiting.stepped_away());
}

ButtonSpec leave_button(const Context& context) {
    return {"leave", context.table().room->code ? words::window.leave() : words::questions.cancel(),
            context.performing(app::command::Leave{})};
}

}  // namespace noughts::gui
