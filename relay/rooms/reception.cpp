#include "relay/rooms/reception.hpp"

#include <functional>
#include <utility>

#include "common/base/random.hpp"

namespace noughts::relay {

using control::ErrorCode;
using control::Presence;
using control::Refusal;
using control::Seat;

namespace {

constexpr const char* no_such_room = "There is no room with that code.";
constexpr const char* too_many_codes =
    "Too many room codes were tried from your address. Wait a minute.";

}  // namespace

Reception::Reception(const Limits& limits, Entropy entropy, Metrics& metrics, Rooms& rooms)
    : limits_(limits),
      entropy_(std::move(entropy)),
      metrics_(&metrics),
      rooms_(&rooms),
      budget_(limits),
      watch_budget_(limits) {}

Orders Reception::hello(const Client& client, const control::Hello& hello, Instant now) {
    return std::visit([&](const auto& kind) { return this->greet(client, kind, now); }, hello);
}

Orders Reception::watch(const Client& client, const control::Watch& watch, Instant now) {
    if (!watch_budget_.may_fail(client.network, watch.room, now)) {
        return refuse_over(Limit::failed_hellos, client, too_many_codes);
    }
    const Room* const room = rooms_->find(watch.room);
    const bool exists = room != nullptr && !room->closed && room->is_watchable;
    if (!exists || !*room->is_watchable || room->is_unpaid) {
        watch_budget_.charge_failure(client.network, watch.room, now);
    }
    if (!exists) {
        return {{client.id, Refusal{ErrorCode::no_such_room, no_such_room}}};
    }
    if (!*room->is_watchable) {
        return {{client.id, Refusal{ErrorCode::not_watchable, "That room takes no watchers."}}};
    }
    if (exceeds(rooms_->watcher_count(*room) + 1, limits_.max_watchers)) {
        return refuse_over(Limit::watchers, client, "That room has all the watchers it can take.");
    }
    return rooms_->add_watcher(*room, client.id);
}

void Reception::forget_rested(Instant now) {
    budget_.forget_rested(now);
    watch_budget_.forget_rested(now);
}

Orders Reception::greet(const Client& client, const control::Host& host, Instant now) {
    if (host.room && !budget_.may_claim(client.network, now)) {
        return refuse_over(Limit::claims, client, too_many_codes);
    }
    if (!rooms_->may_hold_another_for(client.network)) {
        return refuse_over(Limit::held_per_address, client,
                           "Too many empty rooms are held for your address. Wait a few minutes.");
    }
    if (host.room) {
        budget_.charge_claim(client.network, now);
        if (rooms_->find(*host.room) != nullptr) {
            return refuse_wrong_code(client, *host.room,
                                     {ErrorCode::room_taken, "That room code is in use."}, now);
        }
    }
    std::optional<RoomCode> code = host.room;
    while (!code || rooms_->find(*code) != nullptr) {
        code = RoomCode::random(entropy_);
    }
    Room& room = rooms_->open(*code, RoomKey::random(entropy_));
    room[Seat::guest].deadline = now + limits_.unjoined_lifetime;
    return rooms_->seat_host(room, client, host);
}

Orders Reception::greet(const Client& client, const control::Join& join, Instant now) {
    Room* const room = rooms_->find(join.room);
    const bool exists = room != nullptr && !room->closed;
    if (exists && join.token && room->guest_token == join.token) {
        return rooms_->seat_guest(*room, client, join, now);
    }
    if (!budget_.may_fail(client.network, join.room, now)) {
        return refuse_over(Limit::failed_hellos, client, too_many_codes);
    }
    if (!exists) {
        return refuse_wrong_code(client, join.room, {ErrorCode::no_such_room, no_such_room}, now);
    }
    if (room->has_guest()) {
        return refuse_wrong_code(client, join.room,
                                 {ErrorCode::room_full, "That room already has two players.",
                                  join.letters && room->is_watchable == false},
                                 now);
    }
    if (room->is_unpaid) {
        budget_.charge_failure(client.network, join.room, now);
    }
    return rooms_->seat_guest(*room, client, join, now);
}

Orders Reception::greet(const Client& client, const control::Resume& resume, Instant now) {
    if (Orders closing = rooms_->tell_of_closing(client, resume); !closing.empty()) {
        return closing;
    }
    Room* const room = room_to_resume(client, resume, now);
    if (room == nullptr) {
        return refuse_wrong_code(client, resume.room,
                                 {ErrorCode::bad_key, "That is not the key to this room."}, now);
    }
    if (room->closed) {
        return {{client.id, Refusal{ErrorCode::room_closed, "The other player has left."}}};
    }
    return rooms_->seat_again(*room, client, resume, now);
}

// After a restart, a player who comes back looks just like one who guesses. So no budget keeps a
// resume out. Instead, past a budget, a wrong key gets a room of its own under a hidden code: that
// is the same answer as a free code gives, and so tells a guesser nothing.
Room* Reception::room_to_resume(const Client& client, const control::Resume& resume, Instant now) {
    Room* const named = rooms_->find(resume.room);
    if (named != nullptr && named->key == resume.key) {
        return named;
    }
    const RoomCode hidden_code = hidden_code_for(resume);
    Room* const hidden = rooms_->find(hidden_code);
    if (hidden != nullptr && hidden->key == resume.key) {
        return hidden;
    }
    const bool may_claim = budget_.may_claim(client.network, now);
    const bool may_know = may_claim && budget_.may_fail(client.network, resume.room, now);
    if (may_know) {
        budget_.charge_claim(client.network, now);
    } else {
        metrics_->count(may_claim ? Limit::failed_hellos : Limit::claims);
    }
    if (named != nullptr && (may_know || hidden != nullptr)) {
        return nullptr;
    }
    Room& room = rooms_->open(named == nullptr ? resume.room : hidden_code, resume.key);
    room.is_unpaid = !may_know;
    const bool awaits_guest = resume.seat == Seat::host && resume.waiting;
    room[other(resume.seat)] = {
        .presence = awaits_guest ? Presence::none : Presence::away,
        .deadline = now + (awaits_guest ? limits_.unjoined_lifetime : limits_.grace)};
    return &room;
}

RoomCode Reception::hidden_code_for(const control::Resume& resume) const {
    Random random{
        std::hash<std::string>{}(secret_.text() + resume.room.text() + resume.key.text())};
    return RoomCode::random([&random] { return static_cast<std::uint32_t>(random.next()); });
}

Orders Reception::refuse_wrong_code(const Client& client, const RoomCode& code, Refusal refusal,
                                    Instant now) {
    budget_.charge_failure(client.network, code, now);
    return {{client.id, std::move(refusal)}};
}

Orders Reception::refuse_over(Limit limit, const Client& client, std::string why) {
    metrics_->count(limit);
    return {{client.id, Refusal{ErrorCode::too_many, std::move(why)}}};
}

}  // namespace noughts::relay
