#pragma once

#include <cstddef>
#include <map>
#include <memory>

#include "relay/rooms/client.hpp"
#include "relay/rooms/limits.hpp"
#include "relay/rooms/token_bucket.hpp"

namespace noughts::relay {

// How soon one connection may be read again. It has a rate of its own, and shares another with its
// address. A trickle that is enough for any game is exempt from the second, so that a flood does
// not slow its neighbours.
class ByteMeter {
public:
    ByteMeter(const Limits& limits, std::shared_ptr<TokenBucket> of_address, Instant now);

    void count_read(std::size_t bytes, Instant now);
    // Also for the copies that the relay sends to watchers on its behalf.
    void count_against_address(std::size_t bytes, Instant now);
    Instant next_read_at() const;

private:
    const Limits* limits_;
    std::shared_ptr<TokenBucket> of_address_;
    TokenBucket own_;
    TokenBucket trickle_;
};

// An address's bucket outlasts its connections, so that dialling again gains nothing.
class ByteMeters {
public:
    explicit ByteMeters(const Limits& limits) : limits_(&limits) {}

    ByteMeter for_connection_from(const Network& network, Instant now);
    // It shares nothing with any other.
    ByteMeter for_unknown_address(Instant now) const;
    void forget_rested(Instant now);

private:
    const Limits* limits_;
    std::map<Network, std::shared_ptr<TokenBucket>> buckets_;
};

}  // namespace noughts::relay
