#pragma once

#include <functional>

#include "client/app/scoreboards.hpp"
#include "client/app/storage/files.hpp"

namespace noughts::app {

Json scoreboards_json(const Scoreboards& boards);
// Throws BadData.
Scoreboards read_scoreboards(const Fields& fields);

// The scores of offline play. They are kept apart from every game, so that none takes them along.
class ScoreFile {
public:
    explicit ScoreFile(Files& files);

    const Scoreboards& current() const { return current_; }
    bool is_saved() const;

    void reload();
    // Reads the file again first, so that what another copy counted meanwhile stays.
    void change(const std::function<void(Scoreboards&)>& edit);

private:
    Files* files_;
    FileId file_{Folder::scores, "scores.json"};
    Scoreboards current_;
};

}  // namespace noughts::app
