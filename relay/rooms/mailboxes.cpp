#include "relay/rooms/mailboxes.hpp"

#include <algorithm>

namespace noughts::relay {

using control::Seat;

namespace {

constexpr std::chrono::days time_for_guest_to_come{7};
// Lifetimes are in days, so a visit sooner after the last is not worth a write.
constexpr std::chrono::hours time_between_noted_visits{1};
constexpr std::chrono::minutes time_between_sweeps{10};
// Closed ones share a code, and are searched one by one.
constexpr std::size_t most_under_one_code = 32;

bool is_empty(const Mailbox& box) {
    return box.postmarks[Seat::host].bytes == 0 && box.postmarks[Seat::guest].bytes == 0;
}

}  // namespace

void Mailboxes::restore(const Mailbox& box) {
    entries_.emplace_hint(entries_.end(), box.room, Entry{box});
    for (const Mailbox::Postmark& postmark : box.postmarks.values) {
        count(postmark, 1);
    }
}

const Mailbox* Mailboxes::find(const RoomCode& room, const RoomKey& key) const {
    const auto [first, last] = entries_.equal_range(room);
    const auto found =
        std::find_if(first, last, [&](auto& entry) { return entry.second.box.key == key; });
    return found == last ? nullptr : &found->second.box;
}

const Mailbox* Mailboxes::find_open(const RoomCode& room) const {
    const auto [first, last] = entries_.equal_range(room);
    const auto found =
        std::find_if(first, last, [](auto& entry) { return !entry.second.box.left_by; });
    return found == last ? nullptr : &found->second.box;
}

std::string_view Mailboxes::letter_from(const Mailbox& box, Seat seat) const {
    for (auto [entry, last] = entries_.equal_range(box.room); entry != last; ++entry) {
        if (&entry->second.box == &box && entry->second.letters) {
            return (*entry->second.letters)[seat];
        }
    }
    return {};
}

void Mailboxes::keep(const Room& room, Seat seat, std::string letter, Instant now,
                     const LetterStore::Done& answer) {
    if (const auto limit = limit_on(room, seat, letter.size())) {
        metrics_->count(*limit);
        answer_in_turn(answer, false);
        return;
    }
    auto entry = entry_of(room.code, room.key);
    if (entry == entries_.end()) {
        entry = entries_.emplace(room.code, Entry{{room.code, room.key, room.guest_token,
                                                   room.has_guest(), std::nullopt, now},
                                                  std::make_unique<Letters>(),
                                                  true});
    }
    Mailbox& box = entry->second.box;
    count(box.postmarks[seat], -1);
    box.postmarks[seat] = {static_cast<std::uint32_t>(letter.size()), room[seat].client.network};
    count(box.postmarks[seat], 1);
    if (is_empty(box)) {
        erase(entry);
        answer_in_turn(answer, true);
        return;
    }
    (*entry->second.letters)[seat] = letter;
    if (store_ == nullptr) {
        answer(true);
        return;
    }
    store_->save(box, seat, std::move(letter), [this, answer](bool is_stored) {
        if (!is_stored) {
            metrics_->count(Limit::store);
        }
        answer(is_stored);
    });
}

void Mailboxes::note_visit(const Room& room, Instant now) {
    const auto entry = entry_of(room.code, room.key);
    if (entry == entries_.end()) {
        return;
    }
    Mailbox& box = entry->second.box;
    if (box.has_guest != room.has_guest() || now - box.visited_at > time_between_noted_visits) {
        box.has_guest = room.has_guest();
        box.guest_token = room.guest_token;
        box.visited_at = now;
        if (store_ != nullptr) {
            store_->save(box);
        }
    }
    entry->second.is_in_use = !room.is_empty();
    rest(entry->second);
}

void Mailboxes::close(const Room& room, Seat left_by, Instant now) {
    const auto entry = entry_of(room.code, room.key);
    if (!room.has_guest()) {
        erase(entry);
        return;
    }
    entry->second.box.left_by = left_by;
    entry->second.box.visited_at = now;
    entry->second.is_in_use = false;
    rest(entry->second);
    if (store_ != nullptr) {
        store_->save(entry->second.box);
    }
}

void Mailboxes::expire(Instant now) {
    if (now < next_sweep_) {
        return;
    }
    next_sweep_ = now + time_between_sweeps;
    const std::chrono::days longest{limits_.keep_days};
    for (auto next = entries_.begin(); next != entries_.end();) {
        const auto entry = next++;
        const Mailbox& box = entry->second.box;
        if (!entry->second.is_in_use &&
            now - box.visited_at >
                (box.has_guest ? longest : std::min(longest, time_for_guest_to_come))) {
            metrics_->count(Limit::keep_days);
            erase(entry);
        }
    }
}

// Only for a hello that opens it, so that guessing costs no reads.
bool Mailboxes::load_for(const control::Hello& hello, const std::function<void()>& then) {
    const Mailbox* box = nullptr;
    if (const auto* resume = std::get_if<control::Resume>(&hello)) {
        box = find(resume->room, resume->key);
    } else if (const auto* join = std::get_if<control::Join>(&hello)) {
        box = find_open(join->room);
        if (box != nullptr && box->has_guest && !(join->token && join->token == box->guest_token)) {
            return false;
        }
    }
    if (box == nullptr || entry_of(box->room, box->key)->second.letters) {
        return false;
    }
    store_->load(*box, [this, then, room = box->room, key = box->key](Letters letters) {
        if (const auto entry = entry_of(room, key);
            entry != entries_.end() && !entry->second.letters) {
            entry->second.letters = std::make_unique<Letters>(std::move(letters));
        }
        then();
        if (const auto entry = entry_of(room, key); entry != entries_.end()) {
            rest(entry->second);
        }
    });
    return true;
}

Mailboxes::Entries::iterator Mailboxes::entry_of(const RoomCode& room, const RoomKey& key) {
    const auto [first, last] = entries_.equal_range(room);
    const auto found =
        std::find_if(first, last, [&](auto& entry) { return entry.second.box.key == key; });
    return found == last ? entries_.end() : found;
}

std::optional<Limit> Mailboxes::limit_on(const Room& room, Seat seat, std::size_t bytes) const {
    if (limits_.keep_days == 0) {
        return Limit::keep_days;
    }
    // Or a guesser could turn a room that costs a failure to find into one that does not.
    if (room.is_unpaid) {
        return Limit::claims;
    }
    if (store_ != nullptr && store_->is_behind()) {
        return Limit::store;
    }
    const Mailbox* box = find(room.code, room.key);
    if (bytes > 0 && box == nullptr &&
        (exceeds(count() + 1, limits_.max_kept_rooms) ||
         entries_.count(room.code) >= most_under_one_code)) {
        return Limit::kept_rooms;
    }
    const Mailbox::Postmark old = box != nullptr ? box->postmarks[seat] : Mailbox::Postmark{};
    const Network& sender = room[seat].client.network;
    const auto known = by_sender_.find(sender);
    const Usage own = known != by_sender_.end() ? known->second : Usage{};
    const auto size = static_cast<std::int64_t>(bytes);
    const std::int64_t replaced = old.sender == sender ? old.bytes : 0;
    // A quarter is kept for the letters that are here to grow into, so that a flood stops no game.
    const int most_bytes =
        limits_.max_kept_bytes - (box == nullptr ? limits_.max_kept_bytes / 4 : 0);
    if (bytes > old.bytes && exceeds(total_.bytes - old.bytes + size, most_bytes)) {
        return Limit::kept_bytes;
    }
    if (size > 0 && replaced == 0 && exceeds(own.letters + 1, limits_.max_kept_per_address)) {
        return Limit::kept_per_address;
    }
    if (size > replaced &&
        exceeds(own.bytes - replaced + size, limits_.max_kept_bytes_per_address)) {
        return Limit::kept_bytes_per_address;
    }
    return std::nullopt;
}

void Mailboxes::count(const Mailbox::Postmark& postmark, int sign) {
    if (postmark.bytes == 0) {
        return;
    }
    Usage& own = by_sender_[postmark.sender];
    for (Usage* usage : {&total_, &own}) {
        usage->letters += sign;
        usage->bytes += sign * std::int64_t{postmark.bytes};
    }
    if (own.letters == 0) {
        by_sender_.erase(postmark.sender);
    }
}

void Mailboxes::rest(Entry& entry) {
    if (store_ != nullptr && !entry.is_in_use) {
        entry.letters.reset();
    }
}

void Mailboxes::erase(Entries::iterator entry) {
    for (const Mailbox::Postmark& postmark : entry->second.box.postmarks.values) {
        count(postmark, -1);
    }
    if (store_ != nullptr) {
        store_->erase(entry->second.box);
    }
    entries_.erase(entry);
}

void Mailboxes::answer_in_turn(const LetterStore::Done& answer, bool is_kept) {
    if (store_ == nullptr || store_->is_behind()) {
        answer(is_kept);
    } else {
        store_->in_turn([answer, is_kept] { answer(is_kept); });
    }
}

}  // namespace noughts::relay
