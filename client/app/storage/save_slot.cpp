#include "client/app/storage/save_slot.hpp"

#include "client/app/storage/session_json.hpp"

namespace noughts::app {

SaveSlot::SaveSlot(Archive& archive, Session known)
    : archive_(&archive),
      file_{Folder::autosaves, fmt::format("autosave-{:08x}.json", archive.services_->random())},
      saved_(std::move(known)) {}

SaveSlot::SaveSlot(Archive& archive, Claim claim)
    : archive_(&archive),
      file_{Folder::autosaves, std::move(claim.autosave.name)},
      lock_(std::move(claim.lock)),
      saved_(std::move(claim.autosave.session)) {}

void SaveSlot::save(Session session) {
    Files& files = *archive_->files_;
    session.record = record_for(session);
    const bool has_changed = session != saved_;
    // A disk that was too full for the lock gets another try once it has taken the file.
    if (!lock_ && session.is_worth_keeping() && (has_changed || is_saved())) {
        lock_ = files.store().lock(file_).value_or(nullptr);
    }
    if (has_changed && session.is_worth_keeping()) {
        files.save(file_, write_session(session));
    } else if (has_changed && saved_.is_worth_keeping()) {
        discard();
    }
    saved_ = std::move(session);
}

// Keeps the records in step, and gives the name of the one that an undo would take back.
std::string SaveSlot::record_for(const Session& session) {
    const auto before = saved_.settled_match();
    const auto now = session.settled_match();
    const bool is_same_game = before && now && before->started_at == now->started_at;
    if (!now || (is_same_game && before->game == now->game)) {
        return saved_.record;
    }
    // A player who has claimed a game keeps that result, whatever the host makes of it. If the host
    // agrees, its game may have a move that never reached this player.
    const bool was_over = session.online && is_same_game && before->position().is_over();
    const bool is_disputed = was_over && before->position().outcome() == Outcome::o_wins &&
                             now->position().outcome() != Outcome::o_wins;
    if (is_disputed || (was_over && saved_.record.empty())) {
        return {};
    }
    if (!saved_.record.empty() && is_same_game) {
        archive_->records().remove(saved_.record);
    }
    if (!now->position().is_over()) {
        return {};
    }
    const auto added =
        archive_->records().add(session.whole_record(), identity_of_game(session, file_.name));
    // An online result stands, whatever is done with the board afterwards.
    return session.online && !session.online->pending ? "" : added.value_or("");
}

}  // namespace noughts::app
