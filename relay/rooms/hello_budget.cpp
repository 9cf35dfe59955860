#include "relay/rooms/hello_budget.hpp"

namespace noughts::relay {

HelloBudget::HelloBudget(const Limits& limits)
    : failure_rate_{limits.max_failed_hellos, Seconds{60}, limits.max_failed_hellos},
      claim_rate_{limits.max_claims, Seconds{60}, limits.max_claims} {}

std::optional<Limit> HelloBudget::exhausted(const Network& network, Instant now) const {
    const auto found = buckets_.find(network);
    if (found == buckets_.end()) {
        return std::nullopt;
    }
    if (!found->second.failures.has_token(failure_rate_, now)) {
        return Limit::failed_hellos;
    }
    return found->second.claims.has_token(claim_rate_, now) ? std::nullopt
                                                            : std::optional{Limit::claims};
}

void HelloBudget::charge_failure(const Network& network, Instant now) {
    buckets_[network].failures.take(failure_rate_, now);
}

void HelloBudget::charge_claim(const Network& network, Instant now) {
    buckets_[network].claims.take(claim_rate_, now);
}

void HelloBudget::forget_rested(Instant now) {
    std::erase_if(buckets_, [now](const auto& entry) {
        return entry.second.failures.is_full(now) && entry.second.claims.is_full(now);
    });
}

}  // namespace noughts::relay
