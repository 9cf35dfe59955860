#pragma once

#include <map>
#include <optional>

#include "relay/rooms/client.hpp"
#include "relay/rooms/limits.hpp"
#include "relay/rooms/token_bucket.hpp"

namespace noughts::relay {

// Makes guessing codes slow. Two kinds of answer tell whether a code is live: a refusal, and a
// granted claim to a code of the client's choice, which says that nobody had it.
class HelloBudget {
public:
    explicit HelloBudget(const Limits& limits);

    // The limit that `network` has used up, if any.
    std::optional<Limit> exhausted(const Network& network, Instant now) const;

    void charge_failure(const Network& network, Instant now);
    void charge_claim(const Network& network, Instant now);
    void forget_rested(Instant now);

private:
    struct Buckets {
        TokenBucket failures;
        TokenBucket claims;
    };

    Rate failure_rate_;
    Rate claim_rate_;
    std::map<Network, Buckets> buckets_;
};

}  // namespace noughts::relay
