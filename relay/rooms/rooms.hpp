#pragma once

#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "common/messages/watching.hpp"
#include "relay/rooms/audiences.hpp"
#include "relay/rooms/limits.hpp"
#include "relay/rooms/mailboxes.hpp"
#include "relay/rooms/metrics.hpp"
#include "relay/rooms/room.hpp"

namespace noughts::relay {

// Who sits where. It has no sockets and no clock: events come in, and orders go out.
class Rooms {
public:
    Rooms(const Limits& limits, Metrics& metrics, LetterStore* store = nullptr)
        : limits_(limits), metrics_(&metrics), mailboxes_(limits, metrics, store) {}

    Mailboxes& mailboxes() { return mailboxes_; }
    const Mailboxes& mailboxes() const { return mailboxes_; }

    // A room that is only a mailbox wakes, until the next sweep finds nobody in it.
    Room* find(const RoomCode& code);
    // Somebody must be seated in it at once.
    Room& open(const RoomCode& code, const RoomKey& key);

    [[nodiscard]] Orders seat_host(Room& room, const Client& client, const control::Host& host);
    [[nodiscard]] Orders seat_guest(Room& room, const Client& client, const control::Join& join,
                                    Instant now);
    [[nodiscard]] Orders seat_again(Room& room, const Client& client, const control::Resume& resume,
                                    Instant now);
    // Empty unless the other seat, or this one, has closed that room and left its mailbox.
    [[nodiscard]] Orders tell_of_closing(const Client& client, const control::Resume& resume);
    // `answer` is not called unless `id` has a seat.
    void keep(ConnectionId id, std::string letter, Instant now, const LetterStore::Done& answer);
    [[nodiscard]] Orders add_watcher(const Room& room, ConnectionId id);
    [[nodiscard]] Orders allow_watchers(ConnectionId id, bool allowed);
    [[nodiscard]] Orders leave(ConnectionId id, Instant now, bool may_reopen = false);
    [[nodiscard]] Orders dropped(ConnectionId id, Instant now);
    [[nodiscard]] Orders expire(Instant now);

    // Where a message from `id` goes, if the other seat is filled.
    std::optional<ConnectionId> peer_of(ConnectionId id) const;
    // Who else gets a copy: the watchers, if `id` is their host.
    std::span<const ConnectionId> audience_of(ConnectionId id) const;
    std::optional<RoomCode> room_of(ConnectionId id) const;

    int count() const { return static_cast<int>(rooms_.size()); }
    int held_count() const { return held_.total(); }
    int watcher_count(const Room& room) const;
    bool may_hold_another_for(const Network& network) const;

private:
    struct Sitter {
        Room* room;
        control::Seat seat;
    };

    void seat(Room& room, control::Seat seat, const Client& client);
    int keep_days_if(bool asks) const { return asks ? limits_.keep_days : 0; }
    void deliver_letter(const Room& room, control::Seat to);
    void tell(const Room& room, control::Seat seat, control::Notice notice);
    void dismiss(Room& room, control::Seat seat, control::Notice notice);
    void close(Room& room, control::Seat gone, Instant now, bool may_reopen = false);
    void set_watchable(Room& room, bool is_watchable);
    void tell_count(const Room& room, control::Seat seat);
    void stop_watching(ConnectionId id);
    void expire(Room& room, Instant now);
    std::optional<Limit> limit_on_holding(const Network& network) const;
    void hold(Room& room, const Network& network);
    void release(Room& room);
    void erase(Room& room);

    Limits limits_;
    Metrics* metrics_;
    std::map<RoomCode, Room> rooms_;
    std::unordered_map<ConnectionId, Sitter> sitters_;
    Mailboxes mailboxes_;
    Census held_;
    Audiences audiences_;
    Orders orders_;
};

}  // namespace noughts::relay
