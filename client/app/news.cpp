#include "client/app/news.hpp"

#include "client/app/game_guide.hpp"

namespace noughts::app {

std::string news_of(const Match& before, const Match& after, Side own_side) {
    const bool is_guest = own_side == Side::o;
    if (after.started_at != before.started_at) {
        if (after.game.length() > 0) {
            return {};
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
