#pragma once

#include <algorithm>

#include "common/base/time.hpp"

namespace noughts::relay {

// Allows `count` events each `period`, and `burst` at once. A count of 0 allows everything.
struct Rate {
    int count;
    Duration period;
    int burst;
};

// Stores only the time at which it will be full again, so each connection can afford one.
class TokenBucket {
public:
    bool has_token(Rate rate, Instant now) const {
        return rate.count == 0 || full_at_ <= now + rate.period / rate.count * (rate.burst - 1);
    }

    void take(Rate rate, Instant now) {
        if (rate.count != 0) {
            full_at_ = std::max(full_at_, now) + rate.period / rate.count;
        }
    }

    bool is_full(Instant now) const { return full_at_ <= now; }

private:
    Instant full_at_;
};

}  // namespace noughts::relay
