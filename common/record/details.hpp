#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/base/json.hpp"
#include "common/base/short_text.hpp"
#include "common/record/level.hpp"
#include "common/rules/side.hpp"
#include "common/rules/time_control.hpp"

namespace noughts {

using PlayerName = ShortText<24, true>;
// In ISO 8601.
using Date = ShortText<32>;

inline constexpr Range milliseconds_range{0, 2'000'000'000};

// What a record says beside the moves. Each part may be empty.
struct Details {
    PerSide<PlayerName> players;
    Date date;
    std::optional<TimeControl> clock;
    // One for each entry of the moves.
    std::vector<Milliseconds> times;
    // Of the player who keeps the record.
    std::optional<Side> own_side;
    // The level of a side that the computer played.
    PerSide<std::optional<Level>> computer;
    // How many entries had been made when these players took the game over.
    int played_from = 0;

    bool operator==(const Details&) const = default;
};

// As fields of a record.
Json details_json(const Details& details);
// These fields once meant nothing, so a wrong one is passed over.
Details read_details(const Fields& record);
// Throws BadData.
std::optional<TimeControl> read_clock(const Fields& fields);

}  // namespace noughts
