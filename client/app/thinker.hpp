#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "common/base/time.hpp"
#include "common/engine/engine.hpp"

namespace noughts::app {

// A budget that ends `allowed` from now, or as soon as `cancelled` is set.
engine::Budget timed_budget(Milliseconds allowed, const std::atomic<bool>& cancelled);

// Runs the engine off the interface thread, one job at a time.
template <class Answer>
class Thinker {
public:
    Thinker() = default;
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker() { cancel(); }

    // `job` takes the engine and a budget.
    template <class Job>
    void start(Milliseconds allowed, Job job) {
        cancel();
        cancelled_ = false;
        answer_ = std::async(std::launch::async, std::move(job), std::ref(engine_),
                             timed_budget(allowed, cancelled_));
    }

    // The engine looks at its budget every few microseconds, so this does not keep anyone waiting.
    void cancel() {
        cancelled_ = true;
        answer_ = {};
    }

    bool is_busy() const { return answer_.valid(); }

    std::optional<Answer> take_answer() {
        if (!is_busy() || answer_.wait_for(Seconds{0}) != std::future_status::ready) {
            return std::nullopt;
        }
        return answer_.get();
    }

private:
    engine::Engine engine_;
    std::atomic<bool> cancelled_{false};
    std::future<Answer> answer_;
};

}  // namespace noughts::app
