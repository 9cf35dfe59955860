#include "relay/rooms/rooms.hpp"

#include <algorithm>
#include <utility>

namespace noughts::relay {

using control::ErrorCode;
using control::Presence;
using control::Refusal;
using control::Seat;

namespace {

constexpr Seconds time_to_reopen{120};

}  // namespace

Room* Rooms::find(const RoomCode& code) {
    const auto found = rooms_.find(code);
    if (found != rooms_.end()) {
        return &found->second;
    }
    const Mailbox* box = mailboxes_.find_open(code);
    if (box == nullptr) {
        return nullptr;
    }
    Room& room = rooms_.emplace(code, Room{code, box->key, box->guest_token}).first->second;
    room[Seat::host].presence = Presence::away;
    room[Seat::guest].presence = box->has_guest ? Presence::away : Presence::none;
    return &room;
}

Room& Rooms::open(const RoomCode& code, const RoomKey& key) {
    metrics_->count_room();
    return rooms_.emplace(code, Room{.code = code, .key = key}).first->second;
}

Orders Rooms::seat_host(Room& room, const Client& client, const control::Host& host) {
    seat(room, Seat::host, client);
    tell(room, Seat::host,
         control::Hosted{room.code, room.key, limits_.grace, false, host.watchers,
                         keep_days_if(host.letters)});
    // Whoever waited under this code came for another host.
    audiences_.dismiss(orders_, room.code, control::PeerLeft{});
    room.is_watchable = host.watchers;
    return std::exchange(orders_, {});
}

Orders Rooms::seat_guest(Room& room, const Client& client, const control::Join& join, Instant now) {
    room.guest_token = join.token;
    seat(room, Seat::guest, client);
    tell(room, Seat::guest,
         control::Joined{room.code, room.key, room[Seat::host].presence, limits_.grace, false,
                         keep_days_if(join.letters)});
    mailboxes_.note_visit(room, now);
    if (join.letters) {
        deliver_letter(room, Seat::guest);
    }
    tell(room, Seat::host, control::PeerJoined{});
    if (watcher_count(room) > 0) {
        tell_count(room, Seat::guest);
    }
    return std::exchange(orders_, {});
}

Orders Rooms::seat_again(Room& room, const Client& client, const control::Resume& resume,
                         Instant now) {
    const bool is_host = resume.seat == Seat::host;
    seat(room, resume.seat, client);
    tell(room, resume.seat,
         control::Resumed{resume.room, room[other(resume.seat)].presence, limits_.grace, false,
                          is_host && resume.watchers, keep_days_if(resume.letters)});
    mailboxes_.note_visit(room, now);
    if (resume.letters) {
        deliver_letter(room, resume.seat);
    }
    tell(room, other(resume.seat), control::PeerBack{});
    if (is_host) {
        set_watchable(room, resume.watchers);
        audiences_.tell(orders_, room.code, control::PeerBack{});
        audiences_.wait_until(room.code, Instant::max());
    }
    if (watcher_count(room) > 0) {
        tell_count(room, resume.seat);
    }
    return std::exchange(orders_, {});
}

Orders Rooms::tell_of_closing(const Client& client, const control::Resume& resume) {
    const Mailbox* box = mailboxes_.find(resume.room, resume.key);
    if (box == nullptr || !box->left_by) {
        return {};
    }
    if (!resume.letters || box->left_by == resume.seat) {
        return {{client.id, Refusal{ErrorCode::room_closed, "The room has been closed."}}};
    }
    Orders orders{{client.id, control::Resumed{resume.room, Presence::away, limits_.grace, false,
                                               false, limits_.keep_days}}};
    if (const std::string_view letter = mailboxes_.letter_from(*box, *box->left_by);
        !letter.empty()) {
        orders.push_back({client.id, Letter{std::string{letter}}});
    }
    orders.push_back({client.id, control::PeerLeft{}});
    return orders;
}

void Rooms::keep(ConnectionId id, std::string letter, Instant now,
                 const LetterStore::Done& answer) {
    if (const auto found = sitters_.find(id); found != sitters_.end()) {
        mailboxes_.keep(*found->second.room, found->second.seat, std::move(letter), now, answer);
    }
}

Orders Rooms::add_watcher(const Room& room, ConnectionId id) {
    audiences_.add(room.code, id);
    orders_.push_back({id, control::Watching{room.code, room[Seat::host].presence}});
    tell_count(room, Seat::host);
    tell_count(room, Seat::guest);
    return std::exchange(orders_, {});
}

Orders Rooms::allow_watchers(ConnectionId id, bool allowed) {
    if (const auto found = sitters_.find(id);
        found != sitters_.end() && found->second.seat == Seat::host) {
        set_watchable(*found->second.room, allowed);
    }
    return std::exchange(orders_, {});
}

Orders Rooms::leave(ConnectionId id, Instant now, bool may_reopen) {
    stop_watching(id);
    if (const auto sitter = sitters_.extract(id)) {
        close(*sitter.mapped().room, sitter.mapped().seat, now, may_reopen);
    }
    return std::exchange(orders_, {});
}

Orders Rooms::dropped(ConnectionId id, Instant now) {
    stop_watching(id);
    if (const auto sitter = sitters_.extract(id)) {
        Room& room = *sitter.mapped().room;
        const Seat seat = sitter.mapped().seat;
        room[seat].presence = Presence::away;
        room[seat].deadline = now + limits_.grace;
        mailboxes_.note_visit(room, now);
        tell(room, other(seat), control::PeerAway{limits_.grace});
        if (seat == Seat::host) {
            audiences_.tell(orders_, room.code, control::PeerAway{limits_.grace});
            audiences_.wait_until(room.code, room[seat].deadline);
        }
        if (!room.is_here(other(seat))) {
            hold(room, room[seat].client.network);
        }
    }
    return std::exchange(orders_, {});
}

Orders Rooms::expire(Instant now) {
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        expire((next++)->second, now);
    }
    mailboxes_.expire(now);
    for (const RoomCode& code : audiences_.overdue(now)) {
        audiences_.dismiss(orders_, code, control::PeerLeft{});
    }
    return std::exchange(orders_, {});
}

std::optional<ConnectionId> Rooms::peer_of(ConnectionId id) const {
    const auto found = sitters_.find(id);
    if (found == sitters_.end()) {
        return std::nullopt;
    }
    const auto [room, seat] = found->second;
    return room->is_here(other(seat)) ? std::optional{(*room)[other(seat)].client.id}
                                      : std::nullopt;
}

std::span<const ConnectionId> Rooms::audience_of(ConnectionId id) const {
    const auto found = sitters_.find(id);
    if (found == sitters_.end() || found->second.seat != Seat::host ||
        found->second.room->is_watchable != true) {
        return {};
    }
    return audiences_.of(found->second.room->code);
}

std::optional<RoomCode> Rooms::room_of(ConnectionId id) const {
    const auto found = sitters_.find(id);
    return found == sitters_.end() ? audiences_.watched_by(id) : found->second.room->code;
}

int Rooms::watcher_count(const Room& room) const {
    return static_cast<int>(audiences_.of(room.code).size());
}

bool Rooms::may_hold_another_for(const Network& network) const {
    return !exceeds(held_.of(network) + 1, limits_.max_held_per_address);
}

void Rooms::seat(Room& room, Seat seat, const Client& client) {
    dismiss(room, seat, Refusal{ErrorCode::replaced, "Another connection has taken this seat."});
    release(room);
    room[seat] = {.presence = Presence::here, .client = client};
    sitters_[client.id] = {&room, seat};
}

void Rooms::deliver_letter(const Room& room, Seat to) {
    if (const Mailbox* box = mailboxes_.find(room.code, room.key)) {
        if (const std::string_view letter = mailboxes_.letter_from(*box, other(to));
            !letter.empty()) {
            orders_.push_back({room[to].client.id, Letter{std::string{letter}}});
        }
    }
}

void Rooms::tell(const Room& room, Seat seat, control::Notice notice) {
    if (room.is_here(seat)) {
        orders_.push_back({room[seat].client.id, std::move(notice)});
    }
}

void Rooms::dismiss(Room& room, Seat seat, control::Notice notice) {
    if (room.is_here(seat)) {
        tell(room, seat, std::move(notice));
        sitters_.erase(room[seat].client.id);
    }
}

void Rooms::set_watchable(Room& room, bool is_watchable) {
    room.is_watchable = is_watchable;
    if (!is_watchable && watcher_count(room) > 0) {
        audiences_.dismiss(orders_, room.code,
                           Refusal{ErrorCode::not_watchable, "The host has turned watching off."});
        tell_count(room, Seat::host);
        tell_count(room, Seat::guest);
    }
}

void Rooms::tell_count(const Room& room, Seat seat) {
    if (room.is_here(seat)) {
        orders_.push_back({room[seat].client.id, control::Watchers{watcher_count(room)}});
    }
}

void Rooms::stop_watching(ConnectionId id) {
    const auto code = audiences_.remove(id);
    if (const Room* const room = code ? find(*code) : nullptr) {
        tell_count(*room, Seat::host);
        tell_count(*room, Seat::guest);
    }
}

void Rooms::close(Room& room, Seat gone, Instant now, bool may_reopen) {
    if (gone == Seat::guest ? room.is_here(Seat::host) : may_reopen) {
        const Seconds wait = std::min(limits_.grace, time_to_reopen);
        audiences_.tell(orders_, room.code, control::PeerAway{wait});
        audiences_.wait_until(room.code, now + wait);
    } else {
        audiences_.dismiss(orders_, room.code, control::PeerLeft{});
    }
    dismiss(room, other(gone), control::PeerLeft{});
    // A player who seemed to be here may have been cut off already, and so needs the mailbox too.
    const bool has_mailbox = mailboxes_.find(room.code, room.key) != nullptr;
    if (has_mailbox) {
        mailboxes_.close(room, gone, now);
    }
    if (has_mailbox || room[other(gone)].presence != Presence::away) {
        erase(room);
        return;
    }
    room.closed = true;
    room[gone].presence = Presence::away;
    room[gone].deadline = room[other(gone)].deadline;
    if (!room.held_for) {
        hold(room, room[gone].client.network);
    }
}

void Rooms::expire(Room& room, Instant now) {
    for (const Seat seat : values_of<Seat>()) {
        if (room.is_here(seat) || now < room[seat].deadline) {
            continue;
        }
        if (room.closed || mailboxes_.find(room.code, room.key) != nullptr) {
            if (room.closed || room.is_empty()) {
                erase(room);
            }
        } else if (room[seat].presence == Presence::none) {
            metrics_->count(Limit::unjoined);
            dismiss(room, Seat::host,
                    Refusal{ErrorCode::room_closed, "Nobody joined the room in time."});
            audiences_.dismiss(orders_, room.code, control::PeerLeft{});
            erase(room);
        } else {
            metrics_->count(Limit::grace);
            close(room, seat, now);
        }
        return;
    }
}

std::optional<Limit> Rooms::limit_on_holding(const Network& network) const {
    if (exceeds(held_.total() + 1, limits_.max_held_rooms)) {
        return Limit::held_rooms;
    }
    if (!may_hold_another_for(network)) {
        return Limit::held_per_address;
    }
    return std::nullopt;
}

// Forgetting a room that is over the limit costs its players little: `resume` re-creates it.
void Rooms::hold(Room& room, const Network& network) {
    if (const auto limit = limit_on_holding(network)) {
        metrics_->count(*limit);
        erase(room);
        return;
    }
    held_.add(network);
    room.held_for = network;
}

void Rooms::release(Room& room) {
    if (const auto network = std::exchange(room.held_for, std::nullopt)) {
        held_.remove(*network);
    }
}

void Rooms::erase(Room& room) {
    release(room);
    const RoomCode code = room.code;
    rooms_.erase(code);
}

}  // namespace noughts::relay
