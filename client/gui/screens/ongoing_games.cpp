#include "client/gui/screens/ongoing_games.hpp"

#include <algorithm>

#include "client/text/games.hpp"
#include "client/text/match.hpp"
#include "client/text/waiting.hpp"
#include "client/text/words/home.hpp"
#include "client/text/words/play.hpp"
#include "client/text/words/study.hpp"
#include "client/text/words/waiting.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

std::string standing_of(const Game& game, const Scores& scores, std::optional<Side> own_side) {
    std::string name = text::name_of_game(game.setup());
    const Side side = own_side.value_or(Side::x);
    const int won = scores[win_for(side)];
    const int lost = scores[win_for(opponent(side))];
    if (won + lost == 0) {
        return name;
    }
    return (own_side && won > lost ? words::home.you_lead : words::home.stands_at)(
        {{"game", name}, {"won", won}, {"lost", lost}});
}

GameRow::Spec offline_row(const Match& match, const app::Players& players, const Scores& scores,
                          Callback open) {
    const bool has_computer = players.computer != app::ComputerSides::none;
    const bool has_names = !match.names[Side::x].empty() && !match.names[Side::o].empty();
    std::string title =
        has_names ? words::study.players({{"x", text::name_or_letter(match.names, Side::x)},
                                          {"o", text::name_or_letter(match.names, Side::o)}})
                  : words::home.two_players();
    std::optional<Side> own_side;
    if (players.is_computer(Side::x) != players.is_computer(Side::o)) {
        own_side = players.is_computer(Side::x) ? Side::o : Side::x;
    }
    return {.game = match.game,
            .title = has_computer ? text::computer_at(players.level) : std::move(title),
            .detail = standing_of(match.game, scores, own_side),
            .open = std::move(open),
            .state = words::home.go_on()};
}

std::string state_of(const app::Session& seat) {
    if (!seat.waits() || seat.awaited() == app::Awaited::moved) {
        return words::home.go_on();
    }
    if (seat.awaited() == app::Awaited::your_move || seat.awaited() == app::Awaited::your_answer) {
        return words::waiting.your_turn();
    }
    const bool has_ended =
        seat.awaited() == app::Awaited::closed || seat.awaited() == app::Awaited::new_game;
    return has_ended ? words::home.ended() : words::home.waiting();
}

GameRow::Spec online_row(const app::Session& seat, Callback open) {
    const Match match = seat.foreseen_match();
    const Side side = side_of(seat.online->ticket.role);
    const std::string name = text::shown_name(match.names[opponent(side)]);
    const text::Phrase unnamed = seat.has_opponent() ? words::window.room : words::home.invite;
    return {.game = match.game,
            .title = name.empty() ? unnamed({{"code", seat.online->ticket.room.text()}}) : name,
            .detail = standing_of(match.game, match.scores, side),
            .open = std::move(open),
            .state = state_of(seat),
            .needs_player = seat.waits() && seat.needs_player()};
}

}  // namespace

std::vector<GameRow::Spec> ongoing_games(const Context& context) {
    std::vector<GameRow::Spec> rows;
    const app::TableView& table = context.table();
    if (!table.room && (app::is_unfinished(table.match.game) || app::is_undecided(table.match))) {
        rows.push_back(offline_row(table.match, table.players, table.scores,
                                   context.performing(app::command::Back{})));
    }
    for (const app::Autosave& saved : context.view().ongoing) {
        const app::Session& session = saved.session;
        const Callback open = context.performing(app::command::Resume{saved.name});
        rows.push_back(session.online
                           ? online_row(session, open)
                           : offline_row(*session.match, session.players, saved.scores, open));
    }
    std::vector<GameRow::Spec> ordered;
    for (const bool needs_player : {true, false}) {
        std::ranges::copy_if(
            rows, std::back_inserter(ordered),
            [needs_player](const GameRow::Spec& row) { return row.needs_player == needs_player; });
    }
    return ordered;
}

}  // namespace noughts::gui
