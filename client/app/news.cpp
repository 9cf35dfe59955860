#include "client/app/news.hpp"

#include "client/app/game_guide.hpp"

namespace noughts::app {
namespace {

// Of a game that ended, and was replaced, while this player was away.
std::string missed_result(const Match& before, const Match& after) {
    for (const Outcome outcome : values_of<Outcome>()) {
        if (!after.game_counted && after.scores[outcome] > before.scores[outcome]) {
            const auto winner = winner_of(outcome);
            return winner
                       ? fmt::format("{} won the last game while you were away.", letter(*winner))
                       : "The last game was drawn while you were away.";
        }
    }
    return {};
}

}  // namespace

std::string news_of(const Match& before, const Match& after, Side own_side) {
    const bool is_guest = own_side == Side::o;
    if (after.started_at != before.started_at) {
        if (std::string missed = missed_result(before, after);
            !missed.empty() || after.game.length() > 0) {
            return missed;
        }
        if (before.request && before.request->favour == Favour::rematch &&
            after.settings == before.settings) {
            return "The rematch has begun.";
        }
        return is_guest
                   ? fmt::format("The host started a new game: {}.", describe(after.game.setup()))
                   : "";
    }
    if (after.game.length() < before.game.length()) {
        return "The takeback was accepted.";
    }
    if (after.game != before.game) {
        return {};
    }
    if (before.request && !after.request) {
        return fmt::format("{} declined the {}.",
                           before.request->asker == own_side ? "Your opponent" : "You",
                           name_of(before.request->favour));
    }
    return is_guest && after.scores != before.scores ? "The host reset the scores." : "";
}

}  // namespace noughts::app
