#pragma once

#include "common/messages/watching.hpp"
#include "relay/rooms/hello_budget.hpp"
#include "relay/rooms/rooms.hpp"

namespace noughts::relay {

// Answers a connection's first message: which room it gets, and what a wrong code costs.
class Reception {
public:
    Reception(const Limits& limits, Entropy entropy, Metrics& metrics, Rooms& rooms);

    [[nodiscard]] Orders hello(const Client& client, const control::Hello& hello, Instant now);
    [[nodiscard]] Orders watch(const Client& client, const control::Watch& watch, Instant now);
    void forget_rested(Instant now);

private:
    Orders greet(const Client& client, const control::Host& host, Instant now);
    Orders greet(const Client& client, const control::Join& join, Instant now);
    Orders greet(const Client& client, const control::Resume& resume, Instant now);
    // Null for a wrong key.
    Room* room_to_resume(const Client& client, const control::Resume& resume, Instant now);
    RoomCode hidden_code_for(const control::Resume& resume) const;

    Orders refuse_wrong_code(const Client& client, const RoomCode& code, control::Refusal refusal,
                             Instant now);
    Orders refuse_over(Limit limit, const Client& client, std::string why);

    Limits limits_;
    Entropy entropy_;
    RoomKey secret_ = RoomKey::random(entropy_);
    Metrics* metrics_;
    Rooms* rooms_;
    HelloBudget budget_;
    // After a restart, watchers fail until their room is back, and must not keep its players out.
    HelloBudget watch_budget_;
};

}  // namespace noughts::relay
