#include "client/app/thinker.hpp"

#include "client/platform/system.hpp"

namespace noughts::app {

engine::Budget timed_budget(Milliseconds allowed, const std::atomic<bool>& cancelled) {
    // Some of the time goes on delivering the answer.
    allowed -= std::min(allowed / 10, Milliseconds{5});
    return engine::Budget{[start = platform::now(), allowed, &cancelled](std::int64_t /*nodes*/) {
        return cancelled ? 1.0 : std::chrono::duration<double>(platform::now() - start) / allowed;
    }};
}

}  // namespace noughts::app
