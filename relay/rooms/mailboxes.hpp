#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "relay/rooms/letter_store.hpp"
#include "relay/rooms/limits.hpp"
#include "relay/rooms/metrics.hpp"
#include "relay/rooms/room.hpp"

namespace noughts::relay {

// The letters that seats have left, within the limits. None is ever pushed out by another. With a
// store, a letter is in memory only while somebody is in its room.
class Mailboxes {
public:
    // With no store, all is in memory.
    Mailboxes(const Limits& limits, Metrics& metrics, LetterStore* store)
        : limits_(limits), metrics_(&metrics), store_(store) {}

    void restore(const Mailbox& box);

    // Each is null if there is none. A code has at most one that is open.
    const Mailbox* find(const RoomCode& room, const RoomKey& key) const;
    const Mailbox* find_open(const RoomCode& room) const;
    std::string_view letter_from(const Mailbox& box, control::Seat seat) const;

    // `answer` is called at once, or when the store has had its turn.
    void keep(const Room& room, control::Seat seat, std::string letter, Instant now,
              const LetterStore::Done& answer);
    // After anybody has come or gone.
    void note_visit(const Room& room, Instant now);
    void close(const Room& room, control::Seat left_by, Instant now);
    void expire(Instant now);

    // False if the hello needs nothing from the disk. Otherwise `then` is called once it is here.
    bool load_for(const control::Hello& hello, const std::function<void()>& then);

    int count() const { return static_cast<int>(entries_.size()); }
    std::int64_t bytes() const { return total_.bytes; }

private:
    struct Entry {
        Mailbox box;
        // Null while they are only in the store.
        std::unique_ptr<Letters> letters;
        bool is_in_use = false;
    };
    using Entries = std::multimap<RoomCode, Entry>;
    struct Usage {
        int letters = 0;
        std::int64_t bytes = 0;
    };

    Entries::iterator entry_of(const RoomCode& room, const RoomKey& key);
    std::optional<Limit> limit_on(const Room& room, control::Seat seat, std::size_t bytes) const;
    void count(const Mailbox::Postmark& postmark, int sign);
    void rest(Entry& entry);
    void erase(Entries::iterator entry);
    void answer_in_turn(const LetterStore::Done& answer, bool is_kept);

    Limits limits_;
    Metrics* metrics_;
    LetterStore* store_;
    Entries entries_;
    Usage total_;
    std::map<Network, Usage> by_sender_;
    Instant next_sweep_;
};

}  // namespace noughts::relay
