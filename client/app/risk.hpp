#pragma once

#include <cstdint>
#include <vector>

#include "client/app/command.hpp"
#include "client/app/place/place.hpp"
#include "client/app/tables/table_view.hpp"

namespace noughts::app {

// What a step would cost.
enum class Risk : std::uint8_t {
    game_abandoned,
    game_lost,
    side_resigns,  // of two people at one computer
    result_unseen,
    move_unsent,
    room_closes,
    others_cut_off,
    seat_unsaved,
    game_unsaved,
    scores_lost,
    rooms_scores_lost,
    game_forfeited,
    match_forfeited,
    match_left,
    game_drawn,
    match_ended,
    match_set_aside,
    position_lost,
    record_deleted,
};

using Risks = std::vector<Risk>;

// Empty if nothing is at stake.
Risks risks_of(const Command& step, const TableView& table, const Place& place = {});

}  // namespace noughts::app
