#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/app/place/place.hpp"
#include "client/app/question.hpp"
#include "client/app/storage/session.hpp"

namespace noughts::app {

// All that a restart would lose beside the autosaves.
struct SavedPlace {
    Place place;
    std::optional<Question> question;
    // Of the table that is open. Empty if it has none.
    std::string autosave;
    // The offline table, while there is too little on it for an autosave.
    std::optional<Session> empty_table;
    // The invite of a room that is being watched.
    std::string watched;
    // A room that a guest has just left, which its host may keep open.
    std::optional<Session> vacated_room;

    bool operator==(const SavedPlace&) const = default;
};

std::string write_place(SavedPlace saved);
// Throws BadData. An offer to continue comes back with no games in it.
SavedPlace parse_place(std::string_view text);

}  // namespace noughts::app
