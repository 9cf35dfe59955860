#include "client/app/cautions.hpp"

#include "client/app/status.hpp"

namespace noughts::app {
namespace {

constexpr const char* unseen_result = "Your opponent has not seen how this one ended.";

bool owes_result(const App& app) {
    return app.online() != nullptr && app.online()->owes_result();
}

}  // namespace

std::optional<Caution> caution_before_new_game(const App& app) {
    if (owes_result(app)) {
        return Caution{"Start a new game?", unseen_result};
    }
    if (app.match().game.in_progress()) {
        return Caution{"Abandon this game?", "The game in progress will not count."};
    }
    return std::nullopt;
}

std::optional<Caution> caution_before_leaving(const App& app) {
    if (owes_result(app)) {
        return Caution{"Leave this game?", unseen_result};
    }
    if (has_outage(app) && app.online()->pending_move()) {
        return Caution{"Leave this game?", "Your last move has not reached your opponent."};
    }
    if (app.room() && app.match().game.in_progress()) {
        return Caution{"Leave this game?", "The room closes, and the game ends for both of you."};
    }
    return std::nullopt;
}

// An offline game is saved, so only an opponent is a reason to ask.
std::optional<Caution> caution_before_quitting(const App& app) {
    return app.quitting_keeps_seat() ? std::nullopt : caution_before_leaving(app);
}

Caution caution_before_resigning() {
    return {"Resign?", "Your opponent wins this game."};
}

}  // namespace noughts::app
