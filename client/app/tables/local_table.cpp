#include "client/app/tables/local_table.hpp"

#include "common/base/overloaded.hpp"

namespace noughts::app {
namespace {

constexpr Milliseconds hint_time{1000};
// The referee takes orders about the match from the host's side.
constexpr Side in_charge = side_of(Role::host);

Attempt<> require(bool holds, Cause otherwise) {
    return holds ? Attempt<>{} : because(std::move(otherwise));
}

}  // namespace

LocalTable::LocalTable(const Session& session, SaveSlot slot, Computer computer, Instant now)
    : referee_(*session.match, Dice{session.dice}),
      players_(session.players),
      scoreboards_(session.scoreboards),
      was_online_(session.was_online),
      clock_(session.clock_used),
      now_(now),
      slot_(std::move(slot)),
      computer_(std::move(computer)) {
    save();
}

void LocalTable::tick(Instant now) {
    now_ = now;
    keep_time();
    if (activity() == Activity::computer_thinking) {
        if (const auto move = computer_.move_for(match(), players_, now)) {
            act(*match().position().turn(), action::Play{*move});
        }
    } else if (hint_at_ == match().number && !hint_) {
        hint_ = computer_.hint_for(match().game, hint_time, now);
    } else {
        computer_.rest();
    }
    save();
}

void LocalTable::introduce(const Profile& profile) {
    name_ = profile.name;
    name_players();
}

void LocalTable::park() {
    computer_.rest();
    is_paused_ = match().on_the_clock().has_value();
    keep_time();
    save();
}

TableView LocalTable::view() const {
    const bool has_asked = hint_at_ == match().number;
    return {.match = match(),
            .players = players_,
            .own_side = own_side(),
            .activity = activity(),
            .hint = has_asked && hint_ ? std::optional{hint_->analysis.move} : std::nullopt,
            .hint_reason = has_asked && hint_ ? hint_->reason : engine::Reason{},
            .awaits_hint = has_asked && !hint_,
            .allows = allowed(),
            .is_saved = slot_.is_saved(),
            .clock = ClockView::of(match(), clock_)};
}

Attempt<> LocalTable::check(const TableCommand& command) const {
    const Match& now = match();
    return std::visit(
        Overloaded{
            [&](const command::Play& play) {
                if (play.move.is_ending() && !play.move.is_resignation()) {
                    return Attempt<>{because(Foul::not_a_players_call)};
                }
                const auto turn = now.position().turn();
                return turn && players_.is_computer(*turn) && !play.move.is_ending()
                           ? because(Obstacle::computers_turn)
                           : unless(now.objection(mover(), action::Play{play.move}));
            },
            [&](const command::Resign& /*resign*/) {
                return require(!now.position().is_over(), Illegal::game_over);
            },
            [&](const command::Undo& /*undo*/) {
                return require(undo_length().has_value(), Obstacle::nothing_to_undo);
            },
            [&](const command::Redo& /*redo*/) {
                return require(referee_.undone_move().has_value(), Obstacle::nothing_to_redo);
            },
            [&](const command::Hint& /*hint*/) {
                return require(activity() == Activity::awaiting_move, Obstacle::no_move_for_you);
            },
            [&](const command::MoveNow& /*now*/) {
                return require(activity() == Activity::computer_thinking,
                               Obstacle::computer_not_thinking);
            },
            [&](const command::Rematch& /*rematch*/) {
                return require(now.position().is_over(), Foul::game_not_over);
            },
            [](const command::Answer& /*answer*/) { return Attempt<>{because(Foul::no_request)}; },
            [&](const command::Draw& /*draw*/) {
                return now.position().is_over() ? because(Illegal::game_over)
                                                : require(players_.computer == ComputerSides::none,
                                                          Obstacle::computer_plays_on);
            },
            [&](const command::Pause& /*pause*/) {
                return require(now.on_the_clock().has_value(), Obstacle::nothing_to_pause);
            },
            [](const command::Claim& /*claim*/) {
                return Attempt<>{because(Obstacle::only_online)};
            },
            [](const command::Say& /*say*/) { return Attempt<>{because(Obstacle::only_online)}; },
            [](const auto& /*always_allowed*/) { return Attempt<>{}; }},
        command);
}

void LocalTable::carry_out(const TableCommand& command) {
    std::visit(
        Overloaded{
            [&](const command::Play& play) { act(mover(), action::Play{play.move}); },
            [&](const command::Resign& /*resign*/) {
                act(mover(), action::Play{Move::resign(mover())});
            },
            [&](const command::Undo& /*undo*/) {
                std::ignore = referee_.undo_to(*undo_length(), used());
            },
            [&](const command::Redo& /*redo*/) { redo(); },
            [&](const command::Hint& /*hint*/) {
                if (std::exchange(hint_at_, match().number) != match().number) {
                    hint_.reset();
                }
            },
            [&](const command::MoveNow& /*now*/) { computer_.hurry(); },
            [&](const command::Rematch& /*rematch*/) { start(match().settings, players_); },
            [&](const command::ResetScores& /*reset*/) { act(in_charge, action::ResetScores{}); },
            [&](const command::NewGame& game) { start(game.settings, game.players); },
            [&](const command::ChangePlayers& change) { seat(change.players, Match{match()}); },
            [&](const command::Draw& /*draw*/) {
                std::ignore = referee_.end(Move::agreed_draw(), used());
            },
            [&](const command::Pause& /*pause*/) { is_paused_ = !is_paused_; },
            [](const auto& /*never_allowed*/) {}},
        command);
    keep_time();
    save();
}

void LocalTable::act(Side side, const Action& action) {
    referee_.set_date(slot_.today());
    std::ignore = referee_.act(side, action, used());
    is_paused_ = is_paused_ && !std::holds_alternative<action::Play>(action);
    keep_time();
}

void LocalTable::start(const Settings& settings, const Players& players) {
    const Match before = match();
    act(in_charge, action::Start{settings});
    seat(players, before);
}

// A match to so many wins has scores of its own, and any other game those of its pairing.
void LocalTable::seat(const Players& players, const Match& before) {
    const Settings settings = match().settings;
    if (was_online_ || pairing_of(players) != pairing_of(players_) ||
        players.computer != players_.computer || settings.first_to != before.settings.first_to) {
        if (!was_online_ && before.settings.first_to == 0) {
            scoreboards_.put_away(players_, before.scores);
        }
        Match next = match();
        next.scores = settings.first_to == 0 ? scoreboards_.take_out(players) : Scores{};
        next.game_counted = false;
        referee_ = Referee{next, referee_.dice()};
    }
    players_ = players;
    was_online_ = false;
    name_players();
}

void LocalTable::play_on(const Game& game, const Players& players, Seed dice) {
    start(settings_like(game.setup()), players);
    Match next = match();
    next.game = game;
    next.date = game.length() > 0 ? slot_.today() : Date{};
    referee_ = Referee{next, Dice{dice}};
    save();
}

void LocalTable::name_players() {
    for (const Side side : both_sides) {
        if (!was_online_) {
            const bool is_own = side == own_side().value_or(Side::x) && !players_.is_computer(side);
            referee_.set_name(side, is_own ? name_ : PlayerName{});
        }
    }
}

void LocalTable::keep_time() {
    is_paused_ = is_paused_ && match().on_the_clock();
    clock_.tick(match(), now_, !is_paused_);
    if (const auto side = match().on_the_clock(); side && used() >= match().time_left[*side]) {
        std::ignore = referee_.end(Move::end_by(Termination::timeout, *side), used());
    }
}

// A busy machine does not cost the computer the game.
Milliseconds LocalTable::used() const {
    const auto side = match().on_the_clock();
    return side && players_.is_computer(*side)
               ? std::min(clock_.used(), match().time_left[*side] / 4)
               : clock_.used();
}

void LocalTable::save() {
    slot_.save({.match = match(),
                .dice = referee_.dice().seed(),
                .players = players_,
                .scoreboards = scoreboards_,
                .was_online = was_online_,
                .clock_used = worth_saving(clock_)});
}

std::optional<Side> LocalTable::own_side() const {
    if (players_.is_computer(Side::x) == players_.is_computer(Side::o)) {
        return std::nullopt;
    }
    return players_.is_computer(Side::x) ? Side::o : Side::x;
}

Activity LocalTable::activity() const {
    const auto turn = match().position().turn();
    if (!turn) {
        return Activity::over;
    }
    if (is_paused_) {
        return Activity::paused;
    }
    return players_.is_computer(*turn) ? Activity::computer_thinking : Activity::awaiting_move;
}

Side LocalTable::mover() const {
    return own_side().value_or(match().position().turn().value_or(Side::x));
}

std::optional<int> LocalTable::undo_length() const {
    if (const auto ending = match().position().ending(); ending && !ending->is_resignation()) {
        // No time is given back, and a forfeit was not this computer's doing.
        return ending == Move::agreed_draw() ? std::optional{match().game.length() - 1}
                                             : std::nullopt;
    }
    std::optional<int> length;
    for (const Side side : both_sides) {
        if (!players_.is_computer(side)) {
            length = std::max(length, match().game.before_last_move_of(side));
        }
    }
    return length;
}

// The computer's replies come back with the move that they answered.
void LocalTable::redo() {
    do {
        const Move move = *referee_.undone_move();
        if (move.is_ending()) {
            std::ignore = referee_.end(move, used());
        } else {
            act(*match().position().turn(), action::Play{move});
        }
    } while (referee_.undone_move() && activity() == Activity::computer_thinking);
}

}  // namespace noughts::app
