#pragma once

#include <memory>

#include "client/net/transport.hpp"
#include "common/base/random.hpp"

namespace noughts::net {

// One connection after another, with a growing pause between them.
class Dialler {
public:
    enum class Phase : std::uint8_t { pausing, greeting, seated, stopped };

    Dialler(std::unique_ptr<Transport> transport, Seed seed, Instant now)
        : transport_(std::move(transport)), jitter_(seed), due_at_(now) {}

    Phase phase() const { return phase_; }
    bool is_connected() const { return phase_ == Phase::greeting || phase_ == Phase::seated; }
    // Whether the pause, the time for a greeting or the wait of `redial_within` has run out.
    bool is_due(Instant now) const { return now >= due_at_; }

    void dial(const RelayAddress& relay, const RoomCode& room, Instant now);
    void note_seated() { phase_ = Phase::seated; }
    void redial_within(Duration time, Instant now) { due_at_ = now + jittered(time); }
    // Hangs up. The next try is due after the pause, or at `latest`.
    void pause(Instant now, Instant latest = Instant::max());
    void shorten_pauses() { failures_ = 0; }
    void stop();

    void send(std::string text) { transport_->send(std::move(text)); }
    std::vector<TransportEvent> poll(Instant now) { return transport_->poll(now); }

private:
    Duration jittered(Duration longest);

    std::unique_ptr<Transport> transport_;
    Random jitter_;
    Instant due_at_;
    Phase phase_ = Phase::pausing;
    int failures_ = 0;
};

}  // namespace noughts::net
