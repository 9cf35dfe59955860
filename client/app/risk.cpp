#include "client/app/risk.hpp"

#include <optional>

#include "client/app/storage/session.hpp"
#include "client/app/tables/new_match.hpp"
#include "common/base/overloaded.hpp"

namespace noughts::app {

namespace {

Risks only_if(bool holds, Risk risk) {
    return holds ? Risks{risk} : Risks{};
}

bool forfeit_decides_match(const TableView& table) {
    const Match& match = table.match;
    return table.leaving_forfeits() &&
           match.scores[win_for(opponent(*table.own_side))] + 1 == match.settings.first_to;
}

Risks risks_to_own_room(const TableView& table) {
    if (!table.room || !table.room->code || table.is_watching() || table.room->is_leaving) {
        return {};
    }
    if (table.leaving_forfeits()) {
        return table.waits() ? Risks{Risk::game_forfeited, Risk::room_closes}
                             : Risks{Risk::game_forfeited};
    }
    if (table.room->owes_result) {
        return {Risk::result_unseen};
    }
    if (table.activity == Activity::move_pending) {
        return {Risk::move_unsent};
    }
    return only_if(table.match.game.in_progress() || (table.waits() && table.has_opponent()),
                   Risk::room_closes);
}

Risks risks_of_leaving(const TableView& table) {
    Risks risks = risks_to_own_room(table);
    if (forfeit_decides_match(table)) {
        risks.push_back(Risk::match_forfeited);
    } else if (table.has_opponent() && !table.is_watching() && is_undecided(table.match)) {
        risks.push_back(Risk::match_left);
    }
    if (table.room && table.room->relay_has_other_rooms) {
        risks.push_back(Risk::others_cut_off);
    }
    return risks;
}

Risks risks_of_quitting(const TableView& table) {
    if (!table.room) {
        return only_if(!table.is_saved, Risk::game_unsaved);
    }
    return table.quitting_keeps_seat() ? only_if(!table.is_saved, Risk::seat_unsaved)
                                       : risks_of_leaving(table);
}

Risks risks_of_going_home(const TableView& table, const Place& place) {
    if (!table.room || table.waits()) {
        return table.room && !table.is_saved
                   ? Risks{Risk::seat_unsaved}
                   : only_if(place.has_own_position(), Risk::position_lost);
    }
    // The same button closes no other kind of room, so nobody expects it to.
    const Risks risks = risks_of_leaving(table);
    return risks.empty()
               ? only_if(table.room->code && !table.is_watching() && !table.room->is_leaving,
                         Risk::room_closes)
               : risks;
}

Risks risks_of_new_game(const command::NewGame& game, const TableView& table) {
    const Match& match = table.match;
    if (forfeit_decides_match(table)) {
        return {Risk::game_forfeited, Risk::match_forfeited};
    }
    Risks risks;
    if (table.leaving_forfeits()) {
        risks = {Risk::game_forfeited};
    } else if (table.room && table.room->owes_result) {
        risks = {Risk::result_unseen};
    } else if (is_unfinished(match.game)) {
        risks = {match.game.length() > 0 ? Risk::game_abandoned : Risk::position_lost};
    }
    if (is_undecided(match) &&
        !continues_match(game, match, table.players, table.room.has_value())) {
        risks.push_back(Risk::match_ended);
    } else if (table.room && match.settings.first_to == 0 && game.settings.first_to != 0 &&
               match.scores != Scores{}) {
        risks.push_back(Risk::scores_lost);
    } else if (table.scores_are_rooms) {
        risks.push_back(Risk::rooms_scores_lost);
    }
    return risks;
}

Risks risks_of_other_players(const Players& players, const TableView& table) {
    if (table.scores_are_rooms) {
        return {Risk::rooms_scores_lost};
    }
    return only_if(
        !table.room && is_undecided(table.match) && !are_seated_alike(players, table.players),
        Risk::match_ended);
}

Risks risks_at(const TableView& table, const TableCommand& step) {
    const Allowed& allows = table.allows;
    return std::visit(
        Overloaded{
            [&](const command::Resign& /*resign*/) {
                return only_if(allows.resign,
                               table.own_side ? Risk::game_lost : Risk::side_resigns);
            },
            [&](const command::NewGame& game) {
                return allows.new_game ? risks_of_new_game(game, table) : Risks{};
            },
            [&](const command::Rematch& /*rematch*/) {
                return only_if(allows.rematch && table.scores_are_rooms, Risk::rooms_scores_lost);
            },
            [&](const command::ChangePlayers& change) {
                return risks_of_other_players(change.players, table);
            },
            [&](const command::ResetScores& /*reset*/) {
                return only_if(allows.reset_scores && table.scores != Scores{},
                               is_undecided(table.match) ? Risk::match_ended : Risk::scores_lost);
            },
            [&](const command::Draw& /*draw*/) {
                return only_if(allows.draw && !table.room, Risk::game_drawn);
            },
            [](const auto& /*other*/) { return Risks{}; }},
        step);
}

Risks risks_at(const Place& place, const PlaceCommand& step) {
    const bool is_in_view =
        !place.screens.empty() && Place::holds_own_position(place.screens.back());
    return std::visit(
        Overloaded{
            [&](const command::Open& open) {
                Place after = place;
                after.open(open.screen);
                return only_if(place.has_own_position() && !after.has_own_position(),
                               Risk::position_lost);
            },
            [&](const command::OpenRecord& /*open*/) {
                return only_if(place.has_own_position(), Risk::position_lost);
            },
            [&](const command::Back& /*back*/) { return only_if(is_in_view, Risk::position_lost); },
            [&](const command::ClearPosition& /*clear*/) {
                return only_if(is_in_view, Risk::position_lost);
            },
            [](const command::DeleteRecord& /*record*/) { return Risks{Risk::record_deleted}; },
            [](const auto& /*other*/) { return Risks{}; }},
        step);
}

}  // namespace

Risks risks_of(const Command& step, const TableView& table, const Place& place) {
    return std::visit(
        Overloaded{
            [&](const TableCommand& command) { return risks_at(table, command); },
            [&](const PlaceCommand& command) { return risks_at(place, command); },
            [&](const command::PlayOn& play_on) {
                return play_on.continues(table.match.game)
                           ? risks_of_other_players(play_on.players, table)
                           : only_if(!table.room && is_undecided(table.match),
                                     Risk::match_set_aside);
            },
            [&](const command::Resume& /*resume*/) {
                return only_if(place.has_own_position(), Risk::position_lost);
            },
            [&](const command::Leave& /*leave*/) { return risks_of_leaving(table); },
            [&](const command::GoHome& /*home*/) { return risks_of_going_home(table, place); },
            [&](const command::Begin& /*begin*/) {
                return only_if(!table.room && !table.is_saved && is_unfinished(table.match.game),
                               Risk::game_abandoned);
            },
            [&](const command::Quit& /*quit*/) { return risks_of_quitting(table); },
            [](const auto& /*other*/) { return Risks{}; }},
        step);
}

}  // namespace noughts::app
