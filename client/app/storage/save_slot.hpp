#pragma once

#include "client/app/storage/archive.hpp"

namespace noughts::app {

// One table's autosave, and the records of its games. It holds the file's lock, so that no other
// copy of the game offers it. Once the slot has gone, the file is there to be continued.
class SaveSlot {
public:
    // For a new file. If the game of `known` is over, it has its record already.
    explicit SaveSlot(Archive& archive, Session known = {});
    SaveSlot(Archive& archive, Claim claim);

    // Cheap if nothing has changed.
    void save(Session session);
    const std::string& name() const { return file_.name; }
    const Session& session() const { return saved_; }
    bool is_saved() const { return archive_->files_->is_saved(file_); }
    void discard() { archive_->files_->remove(file_); }
    Date today() const { return archive_->records().today(); }
    WallTime wall_time() const { return archive_->services_->wall_time(); }

    // A new file for the same games, which leaves this one as it is.
    SaveSlot fork() const { return SaveSlot{*archive_, saved_}; }

private:
    std::string record_for(const Session& session);

    Archive* archive_;
    FileId file_;
    std::unique_ptr<Store::Lock> lock_;
    Session saved_;
};

}  // namespace noughts::app
