#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/messages/control.hpp"
#include "relay/rooms/client.hpp"

namespace noughts::relay {

template <class T>
struct PerSeat {
    std::array<T, 2> values{};

    T& operator[](control::Seat seat) { return values[static_cast<std::size_t>(seat)]; }
    const T& operator[](control::Seat seat) const { return values[static_cast<std::size_t>(seat)]; }
};

// What each seat has left. Empty if it has left nothing.
using Letters = PerSeat<std::string>;

// What outlasts a room's connections, but for the letters themselves.
struct Mailbox {
    struct Postmark {
        std::uint32_t bytes = 0;
        Network sender;
    };

    RoomCode room;
    RoomKey key;
    std::optional<RoomKey> guest_token;
    bool has_guest = false;
    // The seat that has closed the room. Its code is free again, and only its key finds this.
    std::optional<control::Seat> left_by;
    Instant visited_at;
    PerSeat<Postmark> postmarks;
};

// Keeps mailboxes through a restart. No call waits for the disk: each is carried out later, in
// order, and answered through `post`.
class LetterStore {
public:
    using Post = std::function<void(std::function<void()>)>;
    using Done = std::function<void(bool is_stored)>;

    virtual ~LetterStore() = default;

    // Gives those that it had when it was opened.
    virtual std::vector<Mailbox> start(Post post) = 0;
    // Whether the disk has fallen too far behind to be given more.
    virtual bool is_behind() const = 0;

    virtual void save(const Mailbox& box) = 0;
    virtual void save(const Mailbox& box, control::Seat seat, std::string letter, Done done) = 0;
    virtual void erase(const Mailbox& box) = 0;
    virtual void load(const Mailbox& box, std::function<void(Letters)> done) = 0;
    // Answers after all that was asked before.
    virtual void in_turn(std::function<void()> answer) = 0;
};

}  // namespace noughts::relay
