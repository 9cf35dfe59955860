#pragma once

#include <cstdint>

#include "common/base/names.hpp"
#include "common/base/time.hpp"
#include "common/messages/control.hpp"

namespace noughts::relay {

inline constexpr int usual_letter_bytes = 2048;

// Each is explained in docs/deploy.md. A count of 0 means no limit.
struct Limits {
    int max_rate = 100;
    int max_bytes_rate = 64 * 1024;
    int max_bytes_per_address = 4 * max_bytes_rate;
    int max_connections = 20'000;
    int max_per_address = 256;
    int max_failed_hellos = 180;
    int max_claims = 512;
    int max_held_rooms = 20'000;
    int max_held_per_address = 256;
    int max_watchers = 100;
    int max_header_bytes = 8 * 1024;
    int max_queue_bytes = 1024 * 1024;
    int max_buffered_bytes = 32 * 1024 * 1024;
    int keep_days = 30;
    int max_kept_rooms = 100'000;
    int max_kept_per_address = 4 * max_per_address;
    int max_kept_bytes = 32 * 1024 * 1024;
    int max_kept_bytes_per_address = usual_letter_bytes * max_kept_per_address;
    Seconds grace = control::default_grace;
    Seconds unjoined_lifetime{3600};
    Seconds hello_deadline{10};
    Seconds silence_deadline = control::give_up_after;
    Seconds download_deadline{600};
};

constexpr bool exceeds(std::int64_t count, int limit) {
    return limit != 0 && count > limit;
}

enum class Limit : std::uint8_t {
    rate,
    connections,
    per_address,
    failed_hellos,
    claims,
    held_rooms,
    held_per_address,
    header_size,
    message_size,
    queue,
    grace,
    unjoined,
    handshake,
    silence,
    descriptors,
    watchers,
    bytes_rate,
    buffered,
    keep_days,
    kept_rooms,
    kept_per_address,
    kept_bytes,
    kept_bytes_per_address,
    store,
};

}  // namespace noughts::relay

template <>
inline constexpr auto noughts::names_of<noughts::relay::Limit> =
    names("rate", "connections", "per_address", "failed_hellos", "claims", "held_rooms",
          "held_per_address", "header_size", "message_size", "queue", "grace", "unjoined",
          "handshake", "silence", "descriptors", "watchers", "bytes_rate", "buffered", "keep_days",
          "kept_rooms", "kept_per_address", "kept_bytes", "kept_bytes_per_address", "store");
