#pragma once

#include <deque>
#include <functional>

#include "common/base/time.hpp"
#include "tests/bench/relay/wire.hpp"

namespace noughts::bench {

struct PacedResult {
    long sent = 0;
    long lost = 0;
    long reordered = 0;
    double p99_milliseconds = 0;
};

// Rooms of two players each, who send 128-byte messages.
class Crowd {
public:
    Crowd(std::uint16_t port, int rooms);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    // Each room bounces one message as fast as it can. Returns how many were forwarded.
    long bounce(Duration length);

    // Each room moves once a second, its two sides in turn.
    PacedResult pace(int seconds);

    // Each host leaves, and each guest hears of it.
    void leave();

private:
    void receive_some(
        int wait_milliseconds,
        const std::function<void(std::size_t player, const std::string& message)>& handle);

    // A room's host is at an even index, and its guest at the next.
    std::deque<Wire> players_;
    int epoll_;
};

}  // namespace noughts::bench
