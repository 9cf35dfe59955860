#pragma once

#include <optional>

#include "client/net/role.hpp"
#include "common/match/match.hpp"

namespace noughts::app {

// What a player could not tell from the board about a change to an online match.
struct News {
    enum class Kind : std::uint8_t {
        missed_result,
        rematch_begun,
        host_started_game,
        host_forfeited,
        takeback_accepted,
        you_declined,
        opponent_declined,
        scores_reset,
    };

    Kind kind;
    Outcome outcome{};  // of a missed result
    Favour favour{};    // that was declined
    // The final score, if the missed result decided a match.
    std::optional<Scores> match;

    bool operator==(const News&) const = default;
};

// Empty if it was only a move.
std::optional<News> news_of(const Match& before, const Match& after, Role role);

}  // namespace noughts::app
