#include "common/match/match.hpp"

#include "common/base/overloaded.hpp"

namespace noughts {
namespace {

Result<> check_play(const Position& position, Side side, Move move) {
    if (move.is_roll()) {
        return failure("a player does not choose a roll");
    }
    if (!position.is_over() &&
        (move.is_resignation() ? move.resigner() : position.turn()) != side) {
        return failure("it is not your turn");
    }
    if (const auto illegal = position.check(move)) {
        return failure("{}", reason(*illegal));
    }
    return {};
}

Result<> check_request(const Match& match, Request request) {
    if (match.request) {
        return failure("a request is already waiting for an answer");
    }
    if (request.favour == Favour::rematch) {
        return match.position().is_over() ? Result<>{} : failure("the game is not over yet");
    }
    if (match.position().is_over()) {
        return failure("{}", reason(Illegal::game_over));
    }
    if (!match.game.before_last_move_of(request.asker)) {
        return failure("there is no move to take back");
    }
    return {};
}

void note_game_changed(Match& match) {
    match.moved_at = match.number + 1;
    match.request.reset();
    const auto outcome = match.position().outcome();
    match.game_counted = outcome.has_value();
    if (outcome) {
        ++match.scores[*outcome];
    }
}

Result<> apply_to(Match& match, const event::Moved& moved) {
    if (const auto played = match.game.play(moved.move); !played) {
        return failure("{} is illegal: {}", to_string(moved.move), reason(played.error()));
    }
    note_game_changed(match);
    return {};
}

Result<> apply_to(Match& match, const event::Asked& asked) {
    return check_request(match, asked.request).map([&] { match.request = asked.request; });
}

Result<> apply_to(Match& match, const event::Declined& /*declined*/) {
    if (!match.request) {
        return failure("there is no request to decline");
    }
    match.request.reset();
    return {};
}

Result<> apply_to(Match& match, const event::TookBack& took_back) {
    if (took_back.length < 0 || took_back.length >= match.game.length()) {
        return failure("there is no move to take back");
    }
    if (match.game_counted) {
        --match.scores[*match.position().outcome()];
    }
    match.game = match.game.up_to(took_back.length);
    note_game_changed(match);
    return {};
}

Result<> apply_to(Match& match, const event::Started& started) {
    if (!fits(started.setup, started.settings)) {
        return failure("the new game does not follow its settings");
    }
    match.settings = started.settings;
    match.game = Game{started.setup};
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

Result<> Match::apply(const Event& event) {
    return std::visit([this](const auto& e) { return apply_to(*this, e); }, event).map([this] {
        ++number;
    });
}

Result<> Match::check(Side side, const Action& action) const {
    return std::visit(
        Overloaded{
            [&](const action::Play& play) { return check_play(position(), side, play.move); },
            [&](const action::Ask& ask) { return check_request(*this, {side, ask.favour}); },
            [&](const action::Answer& /*answer*/) {
                return request && request->asker != side ? Result<>{}
                                                         : failure("there is no request to answer");
            },
            [&](const auto& /*host_only*/) {
                return side == Side::x ? Result<>{}
                                       : failure("only the host starts games and resets scores");
            }},
        action);
}

bool Match::is_current(const Intent& intent) const {
    const auto* play = std::get_if<action::Play>(&intent.action);
    if (play == nullptr || intent.after > number) {
        return intent.after == number;
    }
    // A move outlives events that leave the board alone, and a resignation outlives moves too.
    if (play->move.is_resignation()) {
        return intent.after >= started_at && !position().is_over();
    }
    return intent.after >= moved_at;
}

}  // namespace noughts
