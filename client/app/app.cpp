#include "client/app/app.hpp"

#include "client/app/status.hpp"
#include "client/platform/system.hpp"

namespace noughts::app {
namespace {

constexpr Milliseconds hint_time{500};

Referee first_referee(Settings settings, Seed seed) {
    settings.mnk = settings.mnk.clamped();
    const Dice dice{seed};
    return {dice.first_match(settings), dice};
}

}  // namespace

App::App(Options options, Storage& storage)
    : options_(std::move(options)),
      storage_(&storage),
      keeper_(storage, options_.save_file),
      seeds_(options_.seed ? *options_.seed : platform::random_seed()),
      referee_(first_referee(options_.settings, seeds_.next())),
      players_(options_.players),
      computer_(options_.seed ? seeds_.next() : platform::random_seed()) {
    if (options_.relay.empty()) {
        options_.relay = storage.preferences().relay;
    }
}

bool App::update(Instant now) {
    update_online(now);
    update_computer(now);
    const bool changed = save_changes();
    if (online_) {
        online_->game.flush();
    }
    std::ranges::move(storage_->take_warnings(), std::back_inserter(remarks_));
    const std::string status = headline(*this) + connection_status(*this);
    const bool reads_differently = std::exchange(last_status_, status) != status;
    return changed || reads_differently || !remarks_.empty() || ending_;
}

const Match& App::match() const {
    return is_seated() && online_->game.match() != nullptr ? *online_->game.match()
                                                           : referee_.match();
}

std::optional<Side> App::own_side() const {
    if (is_seated()) {
        return online_->game.side();
    }
    if (players_.is_computer(Side::x) == players_.is_computer(Side::o)) {
        return std::nullopt;
    }
    return players_.is_computer(Side::x) ? Side::o : Side::x;
}

bool App::may_move() const {
    const auto turn = match().position().turn();
    if (!turn || !online_) {
        return turn.has_value();
    }
    const OnlineGame& game = online_->game;
    return game.link().ticket().has_met && game.match() != nullptr && turn == game.side() &&
           (game.guest() == nullptr || !game.guest()->pending()) &&
           !match().position().awaits_roll();
}

bool App::awaits_move() const {
    return may_move() && !is_computer_thinking();
}

bool App::is_computer_thinking() const {
    return may_move() && players_.is_computer(*match().position().turn());
}

Side App::acting_side(const Action& action) const {
    if (online_) {
        return online_->game.side();
    }
    const auto* play = std::get_if<action::Play>(&action);
    if (play == nullptr) {
        return Side::x;
    }
    return own_side().value_or(match().position().turn().value_or(Side::x));
}

Result<> App::check(const Action& action) const {
    if (online_ && (!is_seated() || online_->game.match() == nullptr)) {
        return failure("the online game has not begun yet");
    }
    const auto* play = std::get_if<action::Play>(&action);
    if (play != nullptr && !play->move.is_resignation() && is_computer_thinking()) {
        return failure("it is the computer's turn");
    }
    return match().check(acting_side(action), action);
}

Result<> App::act(const Action& action) {
    return check(action).and_then([&] { return carry_out(acting_side(action), action); });
}

Result<> App::carry_out(Side side, const Action& action) {
    auto done = online_ ? online_->game.act(action)
                        : referee_.act(side, action).map([](const auto& /*events*/) {});
    // Now, and not at the next update: another action may replace a finished game before then.
    save_changes();
    last_status_.clear();
    return done;
}

Result<> App::resign() {
    return play(Move::resign(acting_side(action::Play{})));
}

Result<> App::start(const Settings& settings, Players players) {
    if (online_ && players.is_computer(opponent(online_->game.side()))) {
        return failure("online, the computer can play only your own side");
    }
    return act(action::Start{settings}).map([&] {
        players_ = players;
        storage_->change_preferences([&](Preferences& preferences) {
            preferences.settings = settings;
            preferences.level = players.level;
        });
    });
}

Result<> App::rematch() {
    if (!online_) {
        return act(action::Start{match().settings});
    }
    const bool was_asked =
        match().request == Request{opponent(online_->game.side()), Favour::rematch};
    return was_asked ? act(action::Answer{true}) : act(action::Ask{Favour::rematch});
}

std::optional<int> App::undo_length() const {
    std::optional<int> length;
    for (const Side side : both_sides) {
        if (!online_ && !players_.is_computer(side)) {
            length = std::max(length, match().game.before_last_move_of(side));
        }
    }
    return length;
}

Result<> App::undo() {
    const auto length = undo_length();
    return length ? referee_.undo_to(*length) : failure("there is no move to undo");
}

Result<> App::redo() {
    if (!can_redo()) {
        return failure("there is no move to redo");
    }
    Result<> done;
    // The computer's replies come back with the move that they answered.
    do {
        const Move move = *referee_.undone_move();
        done = carry_out(move.is_resignation() ? move.resigner() : *match().position().turn(),
                         action::Play{move});
    } while (done && can_redo() && is_computer_thinking());
    return done;
}

Result<> App::ask_for_hint() {
    if (online_) {
        return failure("there are no hints in an online game");
    }
    if (!awaits_move()) {
        return failure("there is no move for you to make now");
    }
    hint_ = hint();
    hint_for_ = match().position();
    return {};
}

Result<> App::play_on_from(const Game& game) {
    if (online_) {
        return failure("leave the online game first");
    }
    if (match().game.in_progress()) {
        storage_->keep_record(match().game);
    }
    referee_ =
        Referee{{.settings = settings_like(game.setup()), .game = game, .scores = match().scores},
                Dice{seeds_.next()}};
    return {};
}

void App::update_computer(Instant now) {
    const Position position = match().position();
    if (is_computer_thinking()) {
        if (const auto move = computer_.update(
                {{position, players_.level, players_.think_time, options_.computer_pace}}, now)) {
            carry_out(*position.turn(), action::Play{*move});
            computer_.update(std::nullopt, now);
        }
    } else if (!online_ && awaits_hint()) {
        hint_ = computer_.update({{position, Level::expert, hint_time, Milliseconds{0}}}, now);
    } else {
        computer_.update(std::nullopt, now);
    }
}

Session App::session() const {
    if (!is_seated()) {
        return {referee_.match(), referee_.dice().seed(), players_};
    }
    Session session = session_of(online_->game);
    session.players = players_;
    session.online->own_relay = hosts_own_relay() ? online_->own_relay->listen() : "";
    return session;
}

}  // namespace noughts::app
