#include "relay/rooms/byte_meter.hpp"

#include <algorithm>

namespace noughts::relay {
namespace {

constexpr int burst_bytes = 512 * 1024;
constexpr Rate trickle_rate{1024, Seconds{1}, 8 * 1024};

Rate connection_rate(const Limits& limits) {
    return {limits.max_bytes_rate, Seconds{1}, burst_bytes};
}

Rate address_rate(const Limits& limits) {
    return {limits.max_bytes_per_address, Seconds{1}, 4 * burst_bytes};
}

}  // namespace

// The trickle begins nearly spent, so that dialling again does not renew its burst.
ByteMeter::ByteMeter(const Limits& limits, std::shared_ptr<TokenBucket> of_address, Instant now)
    : limits_(&limits), of_address_(std::move(of_address)) {
    trickle_.take(trickle_rate, now, trickle_rate.burst - trickle_rate.count);
}

void ByteMeter::count_read(std::size_t bytes, Instant now) {
    own_.take(connection_rate(*limits_), now, static_cast<std::int64_t>(bytes));
    count_against_address(bytes, now);
}

// No bucket that is in debt pays for bytes that the other has room for, so no debt grows for ever.
void ByteMeter::count_against_address(std::size_t bytes, Instant now) {
    const auto tokens = static_cast<std::int64_t>(bytes);
    const bool is_trickle = trickle_.has_token(trickle_rate, now);
    if (is_trickle) {
        trickle_.take(trickle_rate, now, tokens);
    }
    if (!is_trickle || of_address_->has_token(address_rate(*limits_), now)) {
        of_address_->take(address_rate(*limits_), now, tokens);
    }
}

Instant ByteMeter::next_read_at() const {
    return std::max(own_.next_token_at(connection_rate(*limits_)),
                    std::min(of_address_->next_token_at(address_rate(*limits_)),
                             trickle_.next_token_at(trickle_rate)));
}

ByteMeter ByteMeters::for_connection_from(const Network& network, Instant now) {
    std::shared_ptr<TokenBucket>& bucket = buckets_[network];
    if (!bucket) {
        bucket = std::make_shared<TokenBucket>();
    }
    return {*limits_, bucket, now};
}

ByteMeter ByteMeters::for_unknown_address(Instant now) const {
    return {*limits_, std::make_shared<TokenBucket>(), now};
}

void ByteMeters::forget_rested(Instant now) {
    std::erase_if(buckets_, [now](const auto& entry) {
        return entry.second.use_count() == 1 && entry.second->is_full(now);
    });
}

}  // namespace noughts::relay
