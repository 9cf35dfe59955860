#include "client/text/result.hpp"

#include "client/text/match.hpp"
#include "client/text/words/verdict.hpp"

namespace noughts::text {

words::Win way_of_winning(const Position& position) {
    using words::Win;
    if (const auto ending = position.ending()) {
        switch (ending->termination()) {
            case Termination::timeout: return Win::timeout;
            case Termination::forfeit: return Win::forfeit;
            case Termination::resignation:
            case Termination::agreement: return Win::resignation;
        }
    }
    if (const GridPosition* grid = position.grid()) {
        switch (grid->completed_shapes().front().kind) {
            case Shape::Kind::line: return Win::line;
            case Shape::Kind::square: return Win::square;
            case Shape::Kind::diamond: return Win::diamond;
        }
    }
    return Win::boards;
}

ResultText result_of(const app::TableView& table) {
    const Position& position = table.position();
    const auto winner = winner_of(position.outcome());
    if (!winner) {
        return {Mood::drawn, words::result.draw(),
                position.ending() ? words::result.agreed() : words::result.board_full()};
    }
    const GridPosition* grid = position.grid();
    const std::string how =
        words::won_by(way_of_winning(position))({{"k", grid != nullptr ? grid->k() : 0}});
    const Place side{"side", name_or_letter(table.match.names, *winner)};
    const bool is_own = winner == table.own_side;
    const bool is_lost = table.own_side && !is_own;
    if (table.match.winner()) {
        const Scores& scores = table.match.scores;
        const Side first = table.own_side.value_or(*winner);
        return {is_lost ? Mood::lost : Mood::won_match,
                is_own ? words::result.you_win_match() : words::result.wins_match({side}),
                then(words::result.final_score({{"won", scores[win_for(first)]},
                                                {"lost", scores[win_for(opponent(first))]}}),
                     how)};
    }
    if (is_lost) {
        return {Mood::lost, words::result.you_lose(), how};
    }
    return {Mood::won, is_own ? words::result.you_win() : words::result.wins({side}), how};
}

}  // namespace noughts::text
