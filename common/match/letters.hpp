#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/match/match.hpp"

// What two ends need to play by letters, when they are not at the relay together.
namespace noughts {

// What an end offers. Only what both offer is used.
enum class Patience : std::uint8_t {
    none,
    letters,  // it reads letters, and its intents have serials
    waits,    // and its games with no clock wait
};
template <>
inline constexpr auto names_of<Patience> = names("none", "letters", "waits");

// How far the host has come with the guest's intents.
struct Taken {
    // Of the last that it has read, whether or not that did anything.
    int serial = 0;
    // The last event that one of them caused.
    EventNumber at = 0;

    bool operator==(const Taken&) const = default;
};

struct Correspondence {
    // The other end's.
    Patience patience = Patience::none;
    Taken taken;
    // A guest's: the last serial that it gave, and the intents that follow its pending one.
    int last_serial = 0;
    std::vector<Intent> queued;
    // A host's: the match as it stood at the end of each game that the guest may not have seen end.
    std::vector<Match> unseen;

    bool operator==(const Correspondence&) const = default;
};

// What the guest's intent asks of the match now, or nothing if it is out of date. One with a serial
// outlives the events that the guest's earlier intents caused.
std::optional<Intent> as_it_stands(Intent intent, const Match& match, Taken taken);

// A match as it will be, if the host takes some intents and does nothing else.
struct Foresight {
    Match match;
    // False if what comes next is the host's to say: a roll, or a new game.
    bool is_whole = true;
};
Foresight foresee(Match match, std::span<const Intent> intents);

}  // namespace noughts
