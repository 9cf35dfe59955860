#pragma once

#include "relay/rooms/letter_store.hpp"
#include "relay/store/sqlite.hpp"

namespace noughts::relay {

// The store's tables. Each call waits for the disk, and throws sqlite::Failure.
class LetterFile {
public:
    explicit LetterFile(const std::string& file);

    std::vector<Mailbox> mailboxes();
    Letters letters_in(const Mailbox& box);

    void save(const Mailbox& box);
    void save(const Mailbox& box, control::Seat seat, std::string_view letter);
    void erase(const Mailbox& box);

    // False if nothing of it could be stored.
    bool as_one_change(const std::function<void()>& change);

private:
    void create();
    void check();

    sqlite::Database database_;
    // What to add to an instant of this run for the time since 1970.
    Duration epoch_;
};

}  // namespace noughts::relay
