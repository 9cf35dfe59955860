#pragma once

#include <chrono>

namespace noughts {

// Logic takes the time as an argument and never reads a clock, so tests can run it at any speed.
using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;
using Seconds = std::chrono::seconds;
using Milliseconds = std::chrono::milliseconds;

}  // namespace noughts
