#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/match/match.hpp"
#include "common/messages/peer.hpp"

namespace noughts {

// One end of the peer protocol, with no I/O: messages and actions in, messages and remarks out.
class Peer {
public:
    virtual ~Peer() = default;

    virtual Side side() const = 0;

    // Null until a guest has had its first snapshot.
    virtual const Match* match() const = 0;

    virtual Result<> act(const Action& action) = 0;

    // Call whenever messages may have been lost and the other end is reachable again.
    virtual void resynchronise() = 0;

    // Whatever the text holds, the match stays valid. Fails only if play cannot go on.
    Result<> receive(std::string_view text);

    std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }

    // The latest thing that the player should be told about the other end.
    std::optional<std::string> take_remark() { return std::exchange(remark_, std::nullopt); }

protected:
    virtual void handle(const peer::Message& message) = 0;
    virtual void handle_unreadable() {}

    void send(const peer::Message& message) { outgoing_.push_back(peer::write(message)); }
    void remark(std::string text) { remark_ = std::move(text); }
    void remark_ignored(std::string_view why);

private:
    std::vector<std::string> outgoing_;
    std::optional<std::string> remark_;
};

}  // namespace noughts
