#include "common/match/match.hpp"

#include <algorithm>
#include <limits>

#include "common/base/overloaded.hpp"

namespace noughts {
namespace {

std::optional<Objection> check_play(const Position& position, Side side, Move move) {
    if (move.is_roll()) {
        return Foul::chooses_roll;
    }
    // Either side may be given a forfeit: one's own on leaving, and the other's as a claim.
    if (move.is_ending() && !move.is_resignation()) {
        return move.termination() == Termination::forfeit
                   ? std::optional<Objection>{position.check(move)}
                   : Foul::not_a_players_call;
    }
    if (!position.is_over() &&
        (move.is_resignation() ? move.resigner() : position.turn()) != side) {
        return Foul::not_your_turn;
    }
    return position.check(move);
}

std::optional<Objection> foul_unless(bool is_allowed, Foul foul) {
    return is_allowed ? std::nullopt : std::optional<Objection>{foul};
}

std::optional<Objection> check_request(const Match& match, Request request) {
    if (match.request) {
        return Foul::request_waiting;
    }
    if (request.favour == Favour::rematch) {
        return foul_unless(match.position().is_over(), Foul::game_not_over);
    }
    if (match.position().is_over()) {
        return Illegal::game_over;
    }
    return foul_unless(
        request.favour == Favour::draw || match.game.before_last_move_of(request.asker),
        Foul::nothing_to_take_back);
}

Result<> worded(const std::optional<Objection>& objection) {
    if (!objection) {
        return {};
    }
    return failure("{}", std::visit([](auto cause) { return reason(cause); }, *objection));
}

void note_game_changed(Match& match) {
    match.moved_at = match.number + 1;
    match.request.reset();
    match.asked_at = 0;
    const auto outcome = match.position().outcome();
    match.game_counted = outcome.has_value();
    if (outcome) {
        ++match.scores[*outcome];
    }
}

void charge(Match& match, std::optional<Side> side, Milliseconds used) {
    if (side) {
        match.time_left[*side] -= std::min(used, match.time_left[*side]);
    }
}

Result<> apply_to(Match& match, const event::Moved& moved) {
    const auto mover = match.position().turn();
    const auto on_the_clock = match.on_the_clock();
    if (const auto played = match.game.play(moved.move); !played) {
        return failure("{} is illegal: {}", to_string(moved.move), reason(played.error()));
    }
    if (match.game.length() == 1) {
        match.date = moved.date;
    }
    if (const auto& control = match.settings.clock) {
        charge(match, on_the_clock, moved.used);
        match.times.push_back(moved.used);
        if (match.position().turn() == opponent(*mover)) {
            match.time_left[*mover] += control->increment;
        }
    }
    // A draw offer stands until the other player moves.
    if (match.request && match.request->favour == Favour::draw && !match.position().is_over() &&
        (moved.move.is_roll() || mover == match.request->asker)) {
        match.moved_at = match.number + 1;
    } else {
        note_game_changed(match);
    }
    return {};
}

Result<> apply_to(Match& match, const event::Asked& asked) {
    return worded(check_request(match, asked.request)).map([&] {
        match.request = asked.request;
        match.asked_at = asked.request.favour == Favour::draw ? match.number + 1 : 0;
    });
}

Result<> apply_to(Match& match, const event::Declined& /*declined*/) {
    if (!match.request) {
        return failure("there is no request to decline");
    }
    match.request.reset();
    match.asked_at = 0;
    return {};
}

Result<> apply_to(Match& match, const event::TookBack& took_back) {
    if (took_back.length < 0 || took_back.length >= match.game.length()) {
        return failure("there is no move to take back");
    }
    if (match.game_counted) {
        --match.scores[*match.position().outcome()];
    }
    charge(match, match.on_the_clock(), took_back.used);
    for (const Side side : both_sides) {
        if (took_back.takes_increments) {
            charge(match, side, match.increments_since(took_back.length, side));
        }
    }
    match.game = match.game.up_to(took_back.length);
    match.times.resize(match.settings.clock ? took_back.length : 0);
    note_game_changed(match);
    return {};
}

Result<> apply_to(Match& match, const event::Started& started) {
    if (!fits(started.setup, started.settings)) {
        return failure("the new game does not follow its settings");
    }
    if (match.winner() || started.settings.first_to != match.settings.first_to) {
        match.scores = {};
    }
    match.settings = started.settings;
    match.game = Game{started.setup};
    match.date = {};
    match.fill_clocks();
    match.started_at = match.number + 1;
    note_game_changed(match);
    return {};
}

Result<> apply_to(Match& match, const event::ScoresReset& /*reset*/) {
    match.scores = {};
    match.game_counted = false;
    return {};
}

}  // namespace

std::optional<Side> Match::on_the_clock() const {
    return settings.clock && is_binding() && !position().awaits_roll() ? position().turn()
                                                                       : std::nullopt;
}

std::optional<Side> Match::winner() const {
    for (const Side side : both_sides) {
        if (settings.first_to != 0 && scores[win_for(side)] >= settings.first_to) {
            return side;
        }
    }
    return std::nullopt;
}

int Match::game_number() const {
    std::int64_t number_of_game = game_counted ? 0 : 1;
    for (const Outcome outcome : values_of<Outcome>()) {
        number_of_game += scores[outcome];
    }
    return static_cast<int>(
        std::min<std::int64_t>(number_of_game, std::numeric_limits<int>::max()));
}

Milliseconds Match::increments_since(int length, Side side) const {
    Milliseconds gained{};
    Position before = game.up_to(length).position();
    for (int i = length; settings.clock && i < game.length(); ++i) {
        const Position after = *before.after(game.moves()[i]);
        if (before.turn() == side && after.turn() == opponent(side)) {
            gained += settings.clock->increment;
        }
        before = after;
    }
    return gained;
}

void Match::fill_clocks() {
    const Milliseconds initial = settings.clock ? settings.clock->initial : Milliseconds{};
    time_left = {{initial, initial}};
    times.assign(settings.clock ? game.length() : 0, {});
}

Result<> Match::apply(const Event& event) {
    return std::visit([this](const auto& e) { return apply_to(*this, e); }, event).map([this] {
        ++number;
    });
}

std::optional<Objection> Match::objection(Side side, const Action& action) const {
    return std::visit(
        Overloaded{
            [&](const action::Play& play) { return check_play(position(), side, play.move); },
            [&](const action::Ask& ask) { return check_request(*this, {side, ask.favour}); },
            [&](const action::Answer& /*answer*/) {
                return foul_unless(request && request->asker != side, Foul::no_request);
            },
            [&](const auto& /*host_only*/) {
                return foul_unless(side == Side::x, Foul::host_only);
            }},
        action);
}

Result<> Match::check(Side side, const Action& action) const {
    return worded(objection(side, action));
}

bool Match::is_current(const Intent& intent) const {
    const auto* play = std::get_if<action::Play>(&intent.action);
    if (std::holds_alternative<action::Answer>(intent.action) && asked_at != 0) {
        return Range{asked_at, number}.contains(intent.after);
    }
    if (play == nullptr || intent.after > number) {
        return intent.after == number;
    }
    // A move outlives events that leave the board alone, and an ending outlives moves too.
    if (play->move.is_ending()) {
        return intent.after >= started_at && !position().is_over();
    }
    return intent.after >= moved_at;
}

}  // namespace noughts
