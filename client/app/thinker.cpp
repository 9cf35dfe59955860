#include "client/app/thinker.hpp"

#include "client/platform/system.hpp"

namespace noughts::app {

engine::Budget timed_budget(Milliseconds allowed, const std::atomic<bool>& cancelled) {
    return engine::Budget{[start = platform::now(), allowed, &cancelled](std::int64_t /*nodes*/) {
        return cancelled ? 1.0 : std::chrono::duration<double>(platform::now() - start) / allowed;
    }};
}

}  // namespace noughts::app
