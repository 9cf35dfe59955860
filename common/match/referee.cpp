#include "common/match/referee.hpp"

#include <algorithm>
#include <utility>

#include "common/base/overloaded.hpp"

namespace noughts {

Referee::Referee(Match match, Dice dice)
    : match_(std::move(match)), dice_(dice), line_(match_.game.moves()) {
    if (match_.position().awaits_roll()) {
        std::ignore = apply(event::Moved{next_roll()});
    }
}

Result<std::vector<Event>> Referee::act(Side side, const Action& action, Milliseconds used) {
    if (const auto allowed = match_.check(side, action); !allowed) {
        return failure(allowed.error());
    }
    // A move that comes after the flag has fallen is too late.
    if (match_.on_the_clock() == side && used >= match_.time_left[side] &&
        std::holds_alternative<action::Play>(action)) {
        return end(Move::end_by(Termination::timeout, side), used);
    }
    return carry_out(decide(side, action, used));
}

Result<std::vector<Event>> Referee::end(Move ending, Milliseconds used) {
    return carry_out(moved(ending, used));
}

Result<> Referee::undo_to(int length, Milliseconds used) {
    return apply(event::TookBack{length, chargeable(used), true});
}

std::optional<Move> Referee::undone_move() const {
    const std::size_t played = match_.game.moves().size();
    return played < line_.size() ? std::optional{line_[played]} : std::nullopt;
}

std::vector<Move> Referee::undone_moves() const {
    return {line_.begin() + match_.game.length(), line_.end()};
}

void Referee::set_undone_moves(const std::vector<Move>& moves) {
    line_ = match_.game.moves();
    line_.insert(line_.end(), moves.begin(), moves.end());
}

bool Referee::limit_to(Features features) {
    if (features.includes(features_used_by(match_))) {
        return false;
    }
    match_ = limited_to(features, match_);
    line_ = match_.game.moves();
    return true;
}

Result<std::vector<Event>> Referee::carry_out(const Event& event) {
    std::vector<Event> events{event};
    if (const auto applied = apply(event); !applied) {
        return failure(applied.error());
    }
    if (match_.position().awaits_roll()) {
        std::ignore = apply(events.emplace_back(event::Moved{next_roll()}));
    }
    return events;
}

Event Referee::decide(Side side, const Action& action, Milliseconds used) const {
    return std::visit(
        Overloaded{
            [&](const action::Play& play) { return moved(play.move, used); },
            [&](const action::Ask& ask) -> Event { return event::Asked{{side, ask.favour}}; },
            [&](const action::Answer& answer) -> Event {
                return answer.accept ? grant(*match_.request, used) : event::Declined{};
            },
            [&](const action::Start& wanted) { return start(wanted.settings); },
            [](const action::ResetScores& /*reset*/) -> Event { return event::ScoresReset{}; }},
        action);
}

Event Referee::grant(Request request, Milliseconds used) const {
    switch (request.favour) {
        case Favour::rematch: return start(match_.settings);
        case Favour::draw: return moved(Move::agreed_draw(), used);
        case Favour::takeback: break;
    }
    return event::TookBack{*match_.game.before_last_move_of(request.asker), chargeable(used),
                           takes_increments_ && match_.settings.clock};
}

Event Referee::moved(Move move, Milliseconds used) const {
    return event::Moved{move, chargeable(used), match_.game.length() == 0 ? date_ : Date{}};
}

Milliseconds Referee::chargeable(Milliseconds used) const {
    const auto side = match_.on_the_clock();
    return side ? std::min(used, match_.time_left[*side]) : Milliseconds{};
}

Event Referee::start(const Settings& settings) const {
    return event::Started{settings, dice_.next_setup(match_, settings)};
}

Result<> Referee::apply(const Event& event) {
    const auto* entry = std::get_if<event::Moved>(&event);
    const bool leaves_line = entry != nullptr ? entry->move != undone_move()
                                              : std::holds_alternative<event::Started>(event);
    auto applied = match_.apply(event);
    if (leaves_line) {
        line_ = match_.game.moves();
    }
    return applied;
}

}  // namespace noughts
