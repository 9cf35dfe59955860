#pragma once

#include "client/app/command.hpp"
#include "client/app/scoreboards.hpp"
#include "common/match/match.hpp"
#include "common/rules/setting_list.hpp"

namespace noughts::app {

// Whether a new game is the next of the same match, and so keeps its score. Offline, going through
// every option begins a new match even if none was changed.
inline bool continues_match(const command::NewGame& game, const Match& match,
                            const Players& players, bool is_online) {
    return play_alike(game.settings, match.settings) &&
           (is_online || (!game.chose_every_option && are_seated_alike(game.players, players)));
}

}  // namespace noughts::app
