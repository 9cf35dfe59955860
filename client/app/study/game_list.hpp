#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/app/storage/archive.hpp"

namespace noughts::app {

// The player's results against one opponent: a level, or a person, who may have no name.
struct Tally {
    std::optional<Level> level;
    PlayerName name;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    bool operator==(const Tally&) const = default;
};

// The player's games, newest first. The records are read a few at a time, so that a long history
// opens at once.
struct GameList {
    struct Entry {
        RecordEntry file;
        Result<Record> record;
    };

    // Those that can be continued.
    std::vector<Autosave> autosaves;
    std::vector<Entry> entries;
    std::vector<RecordEntry> unread;
    std::string folder;

    // Those that wait come first.
    static std::vector<Autosave> saved_in(const Archive& archive);
    // With the first few read.
    static GameList of(const Archive& archive);
    void read_more(const Records& records);

    // Of the games that were played from the start. The most played opponent comes first.
    std::vector<Tally> tallies() const;
};

}  // namespace noughts::app
