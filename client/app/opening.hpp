#pragma once

#include <optional>
#include <vector>

#include "client/app/cause.hpp"
#include "client/app/options.hpp"
#include "client/app/place/place_file.hpp"
#include "client/app/question.hpp"

namespace noughts::app {

// How a run begins, in this order.
struct OpeningPlan {
    // The offline table, if it is one that an earlier run left with no autosave.
    std::optional<Session> empty_table;
    std::vector<Command> steps;
    std::optional<Session> vacated_room;
    std::optional<Place> place;
    std::optional<Question> question;
    bool own_invite = false;
};

Attempt<OpeningPlan> plan_opening(const Options& options, Archive& archive, PlaceFile& places);

}  // namespace noughts::app
