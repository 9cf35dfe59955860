#pragma once

#include <optional>

#include "client/app/storage/storage.hpp"

namespace noughts::app {

// Keeps the files in step with one running game: its autosave, its records, and the file that the
// player named.
class Keeper {
public:
    Keeper(Storage& storage, Path save_file)
        : storage_(&storage), save_file_(std::move(save_file)) {}

    // True if anything had changed. While connecting, the game on the board is not the player's.
    bool save(Session current, bool is_connecting);

    // Goes on with an earlier run's session. This run's stays saved for a later one.
    void adopt(Autosave autosave);

    // The offline session is put by while online play lasts. One of these ends that: it is taken
    // up again, or stays saved for a later run.
    void return_to_offline_session();
    void part_with_offline_session() { offline_.reset(); }

    // The seat stays saved for a later run, whatever this one goes on to do.
    void part_with_seat() { storage_->put_by(); }

private:
    void save_record(const Game& game);

    Storage* storage_;
    Path save_file_;
    Session saved_;
    std::optional<Autosave> offline_;
    bool has_exported_ = false;
};

}  // namespace noughts::app
