#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "client/app/storage/disk.hpp"
#include "client/app/storage/preferences.hpp"
#include "client/app/storage/session.hpp"

namespace noughts::app {

// Whoever holds this has the file to themselves.
struct HeldFile {
    Path path;
    std::unique_ptr<platform::FileLock> lock;
};

// A session whose program has gone.
struct Autosave {
    Session session;
    HeldFile file;
};

// What the game keeps between runs. Each running copy has an autosave of its own, under a lock,
// so that two copies never write or offer each other's.
class Storage {
public:
    explicit Storage(platform::UserFolders folders);

    const Preferences& preferences() const { return preferences_; }
    // Reads the file again first, so that what another copy changed meanwhile stays.
    void change_preferences(const std::function<void(Preferences&)>& change);

    void save(const Session& session);
    void forget_autosave() const;
    // Those that no running copy holds, newest first, but after any in which an opponent waits.
    std::vector<Session> saved_sessions(const SessionFilter& is_wanted);
    // The first of them, held.
    std::optional<Autosave> find_autosave(const SessionFilter& is_wanted);
    // Makes it this copy's autosave, in place of the present one.
    void adopt(HeldFile file);
    // Begins a new autosave. The old one stays, and is offered once it is no longer held.
    HeldFile put_by();
    // Removes it, keeping its game among the records if that is unfinished.
    void retire(Autosave autosave);

    // False if it could not be written.
    bool keep_record(const Game& game);
    // Newest first.
    std::vector<Path> records() const { return Disk::list(records_folder()); }
    Path records_folder() const { return folders_.data / "games"; }

    // To a file that the player named.
    void export_record(const Path& path, const Game& game);

    std::vector<std::string> take_warnings() { return disk_.take_warnings(); }

private:
    Path preferences_file() const { return folders_.config / "preferences.json"; }
    HeldFile new_autosave() const;
    void retire_old_autosaves();
    std::optional<Autosave> claim(const Path& path);
    std::vector<Autosave> claim_all(const SessionFilter& is_wanted);

    platform::UserFolders folders_;
    Disk disk_;
    Preferences preferences_;
    HeldFile autosave_;
};

// An error names the file.
Result<Game> load_record(const Path& path);

}  // namespace noughts::app
