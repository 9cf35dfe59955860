#pragma once

#include <cstdint>
#include <variant>

#include "common/record/details.hpp"
#include "common/rules/move.hpp"
#include "common/rules/settings.hpp"

namespace noughts {

// Counts the changes to a match. Both players agree on what each number stands for.
using EventNumber = int;

enum class Favour : std::uint8_t { takeback, rematch, draw };
template <>
inline constexpr auto names_of<Favour> = names("takeback", "rematch", "draw");

// A favour that one player has asked, and the other has yet to answer.
struct Request {
    Side asker;
    Favour favour;

    bool operator==(const Request&) const = default;
};

// What a player wants.
namespace action {
struct Play {
    Move move;
    bool operator==(const Play&) const = default;
};
struct Ask {
    Favour favour;
    bool operator==(const Ask&) const = default;
};
struct Answer {
    bool accept;
    bool operator==(const Answer&) const = default;
};
struct Start {
    Settings settings;
    bool operator==(const Start&) const = default;
};
struct ResetScores {
    bool operator==(const ResetScores&) const = default;
};
}  // namespace action
using Action =
    std::variant<action::Play, action::Ask, action::Answer, action::Start, action::ResetScores>;

// An action, and the last event that its player had seen.
struct Intent {
    EventNumber after;
    Action action;
    // On the clock, by the guest's own measure.
    Milliseconds used{};
    // Counts from 1, so that several can be on their way. 0 unless both ends read letters.
    int serial = 0;

    // The guest claims a win by giving the host's forfeit.
    bool is_claim() const {
        return action == Action{action::Play{Move::end_by(Termination::forfeit, Side::x)}};
    }

    bool operator==(const Intent&) const = default;
};

// What the host has decided.
namespace event {
struct Moved {
    Move move;
    // By the player on the clock.
    Milliseconds used{};
    // With a game's first entry.
    Date date;
};
struct Asked {
    Request request;
};
struct Declined {};
struct TookBack {
    int length;
    Milliseconds used{};
    // Whether the increments go with the moves. In 1.1 they stay.
    bool takes_increments = false;
};
struct Started {
    Settings settings;
    Setup setup;
};
struct ScoresReset {};
}  // namespace event
using Event = std::variant<event::Moved, event::Asked, event::Declined, event::TookBack,
                           event::Started, event::ScoresReset>;

}  // namespace noughts
