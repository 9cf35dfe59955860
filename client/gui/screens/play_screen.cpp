#include <algorithm>

#include "client/app/digit_picker.hpp"
#include "client/gui/board/board_area.hpp"
#include "client/gui/board/move_list.hpp"
#include "client/gui/screens/room_controls.hpp"
#include "client/gui/screens/screens.hpp"
#include "client/gui/screens/table_controls.hpp"
#include "client/gui/screens/table_layout.hpp"
#include "client/text/causes.hpp"
#include "client/text/match.hpp"
#include "client/text/narration.hpp"
#include "client/text/status.hpp"
#include "client/text/words/online.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Context& context)
        : context_(context),
          app_(context.app),
          table_(context.table()),
          game_(table_.match.game),
          motion_(game_) {}

    bool tick(Instant now) override {
        const app::Preferences& preferences = context_.view().preferences;
        const bool had_met = std::exchange(has_met_, table_.has_opponent());
        const bool has_moved = motion_.follow(table_.match.game, now, preferences.animation);
        if (preferences.sound && (has_moved || (has_met_ && !had_met))) {
            context_.device.play(has_moved
                                     ? sound_of(*motion_.step(), table_.position(), table_.own_side)
                                     : Sound::your_turn);
        }
        if (has_met_ &&
            (!had_met || (has_moved && motion_.step()->before.turn() != table_.own_side))) {
            context_.device.ask_for_attention();
        }
        sound_alerts();
        return motion_.is_moving();
    }

    void build(Scene& scene, Rect window) override {
        const Game shown = game_.up_to(shown_length());
        TableLayout layout = layout_of(shown, is_looking_back() ? still_ : motion_);
        layout.build(scene, window,
                     [this](Stack& stack, bool is_cramped) { add_controls(stack, is_cramped); });
        scene.set_home("board");
    }

    bool handle(const Input& input) override {
        if (const auto direction = direction_of(input, true)) {
            play(Move::arrow(*direction));
        } else if (const auto digit = digit_of(input)) {
            pick(*digit, std::get<input::Typed>(input).on_number_pad);
        } else if (is_key(input, Key::escape)) {
            picker_.cancel(table_.position());
            stop_looking_back();
            context_.focus.id.clear();
            app_.dismiss_notices();
            app_.dismiss_warning();
        } else if (is_key(input, Key::enter) && table_.position().is_over()) {
            app_.perform(app::command::Rematch{});
        } else if (is_character(input, U'h')) {
            app_.perform(table_.allows.move_now ? app::TableCommand{app::command::MoveNow{}}
                                                : app::command::Hint{});
        } else if (is_character(input, U'c') && table_.has_opponent()) {
            context_.open(app::screen::Chat{});
        } else if (is_character(input, U'p')) {
            app_.perform(app::command::Pause{});
        } else if (is_character(input, U',') || is_character(input, U'.')) {
            MoveListView::step(input, game_, shown_length(), look_back());
        } else if (const auto* shortcut = std::get_if<input::Shortcut>(&input)) {
            return run(*shortcut);
        } else {
            return false;
        }
        return true;
    }

private:
    const app::screen::LookBack* earlier() const {
        return context_.view().place.find<app::screen::LookBack>();
    }
    bool is_looking_back() const { return earlier() != nullptr; }
    int shown_length() const {
        return is_looking_back() ? std::min(earlier()->length, game_.length()) : game_.length();
    }
    void stop_looking_back() {
        if (is_looking_back()) {
            app_.perform(app::command::Back{});
        }
    }
    bool awaits_opponent() const { return table_.room && !table_.has_opponent(); }
    bool is_fresh() const {
        return !table_.room && game_.length() == 0 && !table_.allows.redo && !game_.setup().start;
    }

    void sound_alerts() {
        const auto hurried = table_.clock ? table_.clock->running : std::nullopt;
        const bool is_low = hurried && table_.clock->is_low[*hurried] && !table_.is_watching() &&
                            table_.own_side.value_or(*hurried) == hurried;
        const bool warns = is_low && std::exchange(warned_in_[*hurried], table_.match.started_at) !=
                                         table_.match.started_at;
        const auto line = table_.room && !table_.room->chat.empty()
                              ? std::optional{table_.room->chat.back()}
                              : std::nullopt;
        const bool is_spoken_to =
            std::exchange(last_line_, line) != line && line && line->side != table_.own_side;
        if (context_.view().preferences.sound && (warns || is_spoken_to)) {
            context_.device.play(warns ? Sound::low_time : Sound::chat);
        }
    }

    MoveListView::GoTo look_back() {
        return [this](int length) {
            app_.dismiss_notices();
            length < game_.length() ? context_.open(app::screen::LookBack{length})
                                    : stop_looking_back();
        };
    }

    std::string urgent_words() const {
        if (!context_.view().notices.empty()) {
            return text::sentences_for(context_.view().notices);
        }
        if (table_.match.request && !table_.allows.answer && !table_.has_outage()) {
            return text::then(text::request_status(table_), table_.waits_for_absent_opponent()
                                                                ? text::connection_status(table_)
                                                                : "");
        }
        const bool has_just_moved = table_.waits_for_absent_opponent() && !table_.awaits_move() &&
                                    !table_.position().is_over();
        const bool is_undelivered =
            table_.waits_for_absent_opponent() &&
            (table_.room->delivery == net::Delivery::refused || table_.room->trouble);
        return table_.has_outage() || has_just_moved || is_undelivered
                   ? text::connection_status(table_)
                   : "";
    }

    std::string quiet_words() const {
        if (awaits_opponent()) {
            return text::connection_status(table_);
        }
        if (table_.room && table_.room->has_older_rules && !game_.have_both_played() &&
            !table_.news) {
            return words::online.older_rules();
        }
        const std::string latest = text::latest(table_);
        return latest.empty() && has_arrows(game_.setup()) ? words::window.about_arrows() : latest;
    }

    // On a small screen the headline may be out of view, and a paused board takes no tap.
    std::string standing() const {
        return text::then(
            table_.activity == app::Activity::paused ? as_sentence(text::headline(table_)) : "",
            text::standing(table_.match));
    }

    // Where the next step lies under the board: the invite, an answer, or word to a friend.
    float room_below() const {
        if (table_.waits() && awaits_opponent()) {
            return 205;
        }
        if (table_.waits_for_absent_opponent() &&
            (table_.allows.answer || table_.allows.claim || table_.position().is_over())) {
            return 190;
        }
        if (table_.waits_for_absent_opponent()) {
            return table_.awaits_move() ? 30 : 145;
        }
        return is_fresh() && context_.view().others_needing_player > 0 ? 130 : 0;
    }

    TableLayout layout_of(const Game& shown, const Motion& motion) {
        const std::string urgent = urgent_words();
        TableLayout layout{.picture = {.game = shown, .motion = &motion},
                           .controls = {[this](Move move) { play(move); }, &cursor_},
                           .corner = {"menu", words::window.menu(),
                                      [this] { context_.open(app::screen::Menu{}); }},
                           .players = {{{text::player_label(table_, Side::x),
                                         text::player_label(table_, Side::o)}},
                                       !awaits_opponent(),
                                       table_.scores,
                                       table_.clock},
                           .time_control = table_.match.settings.clock,
                           .standing = standing(),
                           .is_for_watchers = table_.is_watching(),
                           .headline = text::headline(table_),
                           .detail = urgent.empty() ? quiet_words() : urgent,
                           .detail_is_notice = !urgent.empty(),
                           .room_below = room_below()};
        if (is_looking_back()) {
            layout.headline = words::window.looking_back();
            layout.detail = urgent.empty() ? text::narration(shown) : urgent;
            return layout;
        }
        layout.picture.accepts_moves = table_.awaits_move();
        layout.picture.shows_digits = context_.focus.by_digits && table_.awaits_move();
        layout.picture.pending = table_.pending;
        layout.picture.suggestion = table_.hint;
        layout.picture.digit_board = picker_.board(table_.position());
        if (table_.room && table_.room->is_worth_scanning()) {
            layout.qr_link = table_.room->invite;
            layout.qr_code = context_.device.qr_code(layout.qr_link);
            layout.detail = urgent.empty() && table_.room->reach == app::Reach::local_network
                                ? words::online.scan()
                                : layout.detail;
        }
        return layout;
    }

    void add_controls(Stack& stack, bool is_cramped) {
        add_waiting_games(stack, context_);
        if (awaits_opponent()) {
            add_waiting_room(stack, context_);
            return;
        }
        add_offer_to_keep_room(stack, context_);
        if (is_fresh()) {
            add_welcome(stack, context_, is_cramped);
            return;
        }
        if (is_looking_back() && !table_.allows.answer) {
            stack.add_buttons({{"close",
                                table_.is_watching() ? words::watching.back_to_live()
                                                     : words::window.back_to_game(),
                                [this] { stop_looking_back(); }, true, true}});
        } else if (!table_.is_watching()) {
            add_game_actions(stack, context_, is_cramped);
        }
        const bool needs_room = table_.allows.answer || table_.allows.claim ||
                                (table_.clock && table_.room && !table_.position().is_over());
        if (!is_cramped || !needs_room) {
            stack.add_growing(stack.scene().row(), [this, &scene = stack.scene()](Rect rect) {
                MoveListView::add_to(scene, rect, game_, shown_length(), look_back());
            });
        }
        if (table_.room) {
            add_room(stack, context_, is_cramped);
        } else if (!is_cramped) {
            stack.add_buttons(ways_to_play(context_, true));
        }
    }

    // A move on an earlier board only brings the game back.
    void play(Move move) {
        app_.perform(is_looking_back() ? app::Command{app::command::Back{}}
                                       : app::command::Play{move});
    }

    void pick(int digit, bool on_number_pad) {
        context_.focus.by_digits = true;
        if (digit == 0 || !table_.awaits_move()) {
            picker_.cancel(table_.position());
            return;
        }
        const DigitOrder order =
            on_number_pad ? DigitOrder::number_pad : variant_of(table_.match.settings.game).digits;
        const auto picked = picker_.pick(table_.position(), app::square_for(digit, order));
        app_.dismiss_notices();
        if (!picked) {
            app_.notify(picked.error());
        } else if (*picked) {
            play(**picked);
        }
    }

    // A game with a fault in it goes where the fault is explained.
    void paste() {
        const std::string pasted = context_.device.clipboard();
        const bool looks_like_moves =
            !net::Invite::find_in(pasted) &&
            (std::ranges::count(pasted, ' ') > 5 || parse_move(pasted.substr(0, pasted.find(' '))));
        constexpr std::size_t longest_game = 100'000;
        if (pasted.size() <= longest_game && app_.can_open(pasted)) {
            app_.perform(app::command::OpenText{pasted});
        } else if (looks_like_moves || pasted.find("#game=") != std::string::npos) {
            context_.paste_into(app::screen::Import{});
        } else if (!table_.room) {
            context_.paste_into(app::screen::Online{});
        }
    }

    bool run(input::Shortcut shortcut) {
        switch (shortcut.letter == 'z' && shortcut.shift ? 'y' : shortcut.letter) {
            case 'n': open_new_game(context_); return true;
            case 'z': app_.perform(app::command::Undo{}); return true;
            case 'y': app_.perform(app::command::Redo{}); return true;
            case 'c':
                table_.room ? copy_invite(context_) : context_.open(app::screen::Share{});
                return true;
            case 'v': paste(); return true;
            default: return false;
        }
    }

    Context& context_;
    app::App& app_;
    const app::TableView& table_;
    const Game& game_;
    Motion motion_;
    // For an earlier position, in which nothing moves.
    Motion still_{game_};
    app::DigitPicker picker_;
    Cell cursor_{1, 1};
    bool has_met_ = false;
    // The game in which each player last heard that their time is low.
    PerSide<std::optional<EventNumber>> warned_in_;
    std::optional<ChatLine> last_line_;
};

}  // namespace

std::shared_ptr<Screen> make_play_screen(Context& context) {
    return std::make_shared<PlayScreen>(context);
}

}  // namespace noughts::gui
