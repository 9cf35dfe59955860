#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "common/messages/control.hpp"
#include "relay/rooms/limits.hpp"

namespace noughts::relay {

struct Gauges {
    int connections;
    int rooms;
    int held_rooms;
    int kept_rooms;
    std::int64_t kept_bytes;
};

class Metrics {
public:
    void count(Limit limit) { ++limit_hits_[static_cast<std::size_t>(limit)]; }
    void count(control::ErrorCode code) { ++errors_[static_cast<std::size_t>(code)]; }
    void count_room() { ++rooms_opened_; }
    void count_forwarded(std::size_t bytes) {
        ++messages_;
        bytes_ += bytes;
    }

    std::uint64_t hits(Limit limit) const { return limit_hits_[static_cast<std::size_t>(limit)]; }
    std::string prometheus_text(Gauges gauges) const;

private:
    std::uint64_t messages_ = 0;
    std::uint64_t bytes_ = 0;
    std::uint64_t rooms_opened_ = 0;
    std::array<std::uint64_t, names_of<Limit>.size()> limit_hits_{};
    std::array<std::uint64_t, names_of<control::ErrorCode>.size()> errors_{};
};

}  // namespace noughts::relay
