#pragma once

#include <optional>
#include <string_view>

#include "common/match/chat.hpp"
#include "common/match/clock.hpp"
#include "common/messages/aside.hpp"

namespace noughts {

// Follows a match from all that its host sends. It cannot ask for anything: the host sends a
// snapshot whenever a watcher has come.
class Watcher {
public:
    // Null until the first snapshot.
    const Match* match() const { return match_ ? &*match_ : nullptr; }
    const Clock& clock() const { return clock_; }
    const Chat& chat() const { return chat_; }
    bool awaits_guest() const { return awaits_guest_; }
    bool guest_is_away() const { return guest_is_away_; }
    // Whether the host has said something of the match that this version cannot read.
    bool is_too_old() const { return is_too_old_; }
    // Of a host that speaks another version of the protocol.
    std::optional<int> other_version() const { return other_version_; }

    void tick(Instant now);
    void receive(std::string_view text);
    // Call when messages may have been lost.
    void await_snapshot() { is_in_step_ = false; }

private:
    void handle(const peer::Aside& aside);

    std::optional<Match> match_;
    Clock clock_;
    Chat chat_;
    Instant now_;
    Instant runs_until_;
    std::optional<int> other_version_;
    bool is_in_step_ = false;
    bool awaits_guest_ = false;
    bool guest_is_away_ = false;
    bool is_too_old_ = false;
};

}  // namespace noughts
