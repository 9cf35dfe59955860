#include "client/net/dialler.hpp"

#include <algorithm>

namespace noughts::net {
namespace {

constexpr Seconds greeting_deadline{10};
constexpr Milliseconds first_pause{200};
// Short enough that both players are back within three seconds of a relay's return.
constexpr Milliseconds longest_pause{1600};

}  // namespace

void Dialler::dial(const RelayAddress& relay, const RoomCode& room, Instant now) {
    phase_ = Phase::greeting;
    due_at_ = now + greeting_deadline;
    transport_->dial(relay, room);
}

void Dialler::pause(Instant now, Instant latest) {
    transport_->hang_up();
    phase_ = Phase::pausing;
    const Milliseconds longest =
        std::min(first_pause * (1 << std::min(failures_++, 4)), longest_pause);
    due_at_ = std::min(now + jittered(longest), latest);
}

void Dialler::stop() {
    transport_->hang_up();
    phase_ = Phase::stopped;
}

Duration Dialler::jittered(Duration longest) {
    return longest * (50 + jitter_.below(51)) / 100;
}

}  // namespace noughts::net
