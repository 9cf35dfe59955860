#include "client/gui/screens/table_controls.hpp"

#include "client/gui/board/diagram.hpp"
#include "client/gui/screens/room_controls.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/widgets/backdrop.hpp"
#include "client/text/status.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/online.hpp"
#include "client/text/words/questions.hpp"
#include "client/text/words/waiting.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

namespace command = app::command;

// A question and its buttons, in one frame.
void add_card(Stack& stack, std::string id, std::string question, std::vector<ButtonSpec> buttons) {
    constexpr float padding = 8;
    Stack card{stack.scene(), stack.width() - 2 * padding};
    card.add_text(std::move(id), std::move(question),
                  {bold_font, theme::star, Align::centre, Role::status});
    card.add_buttons(std::move(buttons));
    stack.add(card.height() + 2 * padding, [card](Rect rect) {
        card.scene().add<Backdrop>([rect](Canvas& canvas) {
            canvas.box(rect, theme::radius, theme::panel);
            canvas.outline(rect, theme::radius, 1.5F, theme::star);
        });
        card.place(rect.inset(padding));
    });
}

text::Phrase label_of_rematch(const Match& match) {
    if (match.settings.first_to == 0) {
        return words::window.rematch;
    }
    return match.winner() ? words::match.new_match : words::match.next_game;
}

}  // namespace

void add_welcome(Stack& stack, Context& context, bool is_cramped) {
    const auto start = [&context](GameKind game) {
        command::NewGame next = context.view().next_game;
        next.settings.game = game;
        next.chose_every_option = false;
        context.app.perform(next);
    };
    Choice::Spec games = choice_of_games(context.table().match.settings.game, start);
    games.keeps_focus = false;
    games.rows = !is_cramped && stack.width() < 400 ? 2 : 1;
    games.wrap_to(stack.scene().canvas(), stack.width());
    const float row_height = is_cramped ? 60 : 72;
    stack.add(row_height * static_cast<float>(games.rows),
              [&scene = stack.scene(), games](Rect rect) {
                  scene.name_next(words::window.game());
                  scene.add<Choice>("pick-game", rect, games);
              });
    stack.add_text("ways", words::window.ways_to_play(), {body_font, theme::text, Align::centre});
    std::vector<ButtonSpec> ways = ways_to_play(context, is_cramped);
    ways[1].prominent = !context.table().own_side;
    if (!is_cramped) {
        stack.add_buttons({ways[1]});
        ways = {ways[2], ways[0]};
    }
    stack.add_buttons(ways);
}

std::vector<ButtonSpec> ways_to_play(Context& context, bool in_brief) {
    return {{"new-game", words::window.new_game(), [&context] { open_new_game(context); }},
            {"play-computer", in_brief ? words::window.computer() : words::window.play_computer(),
             [&context] { open_new_game(context, app::ComputerSides::o); }},
            {"online", in_brief ? words::window.online() : words::window.play_online(),
             [&context] { context.open(app::screen::Online{}); }}};
}

void add_game_actions(Stack& stack, Context& context, bool is_cramped) {
    const app::TableView& table = context.table();
    const app::Allowed& allows = table.allows;
    const auto button = [&](const char* id, text::Phrase label, const app::TableCommand& step,
                            bool enabled, bool prominent = false) {
        return ButtonSpec{id, label(), context.performing(step), enabled, prominent};
    };
    const ButtonSpec undo = button("undo", words::window.undo, command::Undo{}, allows.undo);
    const auto add_with_chat = [&](std::vector<ButtonSpec> row) {
        if (is_cramped && has_chat(table)) {
            row.push_back(chat_button(context));
        }
        stack.add_buttons(std::move(row));
    };
    if (context.view().hosts_game_differs) {
        add_card(
            stack, "warning", words::online.game_differs(),
            {{"dismiss", words::window.dismiss(), [&context] { context.app.dismiss_warning(); }}});
    } else if (allows.claim) {
        add_card(stack, "absence",
                 table.waits() ? words::waiting.may_claim() : words::match.may_claim(),
                 {button("claim", words::match.claim, command::Claim{}, true, true),
                  leave_button(context)});
    } else if (allows.answer) {
        add_card(stack, "request", text::request_status(table),
                 {button("accept", words::window.accept, command::Answer{true}, true, true),
                  button("decline", words::window.decline, command::Answer{false}, true)});
    } else if (table.position().is_over()) {
        add_with_chat(
            {button("rematch", label_of_rematch(table.match), command::Rematch{}, allows.rematch,
                    !context.view().can_keep_room),
             {"review", words::window.review(), [&context] { open_study(context, true); }},
             table.room ? leave_button(context) : undo});
    } else if (table.room) {
        add_with_chat({button("takeback", words::window.takeback, command::Undo{}, allows.undo),
                       button("draw", words::match.draw, command::Draw{}, allows.draw),
                       button("resign", words::window.resign, command::Resign{}, allows.resign),
                       leave_button(context)});
    } else {
        std::vector row{undo, button("redo", words::window.redo, command::Redo{}, allows.redo),
                        allows.move_now
                            ? button("move-now", words::window.move_now, command::MoveNow{}, true)
                            : button("hint", words::window.hint, command::Hint{}, allows.hint)};
        if (const bool is_paused = table.activity == app::Activity::paused; table.clock) {
            row.push_back(button("pause", is_paused ? words::match.resume : words::match.pause,
                                 command::Pause{}, allows.pause, is_paused));
        }
        // Where there is no room for a fifth button, the menu has it.
        if (can_resign_offline(table) && !(is_cramped && table.clock)) {
            row.push_back(button("resign", words::window.resign, command::Resign{}, true));
        }
        stack.add_buttons(row);
    }
}

bool can_resign_offline(const app::TableView& table) {
    return !table.room && table.allows.resign && app::is_unfinished(table.match.game) &&
           table.players.computer != app::ComputerSides::both;
}

void add_waiting_games(Stack& stack, Context& context) {
    const app::TableView& table = context.table();
    if (const int count = context.view().others_needing_player; count > 0) {
        stack.add_buttons({{"waiting-games",
                            (count == 1 ? words::waiting.one_needs_you
                                        : words::waiting.several_need_you)({{"count", count}}),
                            [&context] { context.open(app::screen::Games{}); }, true,
                            !table.awaits_move() || !table.room}});
    }
    if (table.waits_for_absent_opponent() && !table.awaits_move() && !table.allows.answer &&
        !table.allows.claim) {
        stack.add_buttons(
            {{"send-turn", words::waiting.send_turn(), [&context] { tell_friend_to_move(context); },
              true, true},
             {"step-away", words::waiting.step_away(), [&context] { step_away(context); }}});
    }
}

void add_offer_to_keep_room(Stack& stack, Context& context) {
    if (context.view().can_keep_room) {
        const bool is_own = context.view().keeps_own_room;
        add_card(stack, "vacancy",
                 is_own ? words::match.may_keep_room() : words::match.may_open_room(),
                 {{"keep-room", is_own ? words::match.keep_room() : words::match.new_room(),
                   context.performing(command::KeepRoom{}), true, true}});
    }
}

}  // namespace noughts::gui
