#include "common/match/referee.hpp"

#include "common/base/overloaded.hpp"

namespace noughts {

Referee::Referee(Match match, Dice dice)
    : match_(std::move(match)), dice_(dice), line_(match_.game.moves()) {
    if (match_.position().awaits_roll()) {
        apply(event::Moved{next_roll()});
    }
}

Result<std::vector<Event>> Referee::act(Side side, const Action& action) {
    if (const auto allowed = match_.check(side, action); !allowed) {
        return failure(allowed.error());
    }
    std::vector<Event> events{decide(side, action)};
    if (const auto applied = apply(events.back()); !applied) {
        return failure(applied.error());
    }
    if (match_.position().awaits_roll()) {
        apply(events.emplace_back(event::Moved{next_roll()}));
    }
    return events;
}

Result<> Referee::undo_to(int length) {
    return apply(event::TookBack{length});
}

std::optional<Move> Referee::undone_move() const {
    const std::size_t played = match_.game.moves().size();
    return played < line_.size() ? std::optional{line_[played]} : std::nullopt;
}

Event Referee::decide(Side side, const Action& action) const {
    return std::visit(
        Overloaded{
            [](const action::Play& play) -> Event { return event::Moved{play.move}; },
            [&](const action::Ask& ask) -> Event { return event::Asked{{side, ask.favour}}; },
            [&](const action::Answer& answer) -> Event {
                if (!answer.accept) {
                    return event::Declined{};
                }
                if (match_.request->favour == Favour::rematch) {
                    return start(match_.settings);
                }
                return event::TookBack{*match_.game.before_last_move_of(match_.request->asker)};
            },
            [&](const action::Start& wanted) { return start(wanted.settings); },
            [](const action::ResetScores& /*reset*/) -> Event { return event::ScoresReset{}; }},
        action);
}

Event Referee::start(const Settings& settings) const {
    return event::Started{settings, dice_.next_setup(match_, settings)};
}

Result<> Referee::apply(const Event& event) {
    const auto* moved = std::get_if<event::Moved>(&event);
    const bool leaves_line = moved != nullptr ? moved->move != undone_move()
                                              : std::holds_alternative<event::Started>(event);
    auto applied = match_.apply(event);
    if (leaves_line) {
        line_ = match_.game.moves();
    }
    return applied;
}

}  // namespace noughts
