#pragma once

#include <memory>
#include <optional>

#include "client/app/services/engine_worker.hpp"

namespace noughts::app {

// Ranks the moves of a position again and again, each time more deeply, until it has nothing more
// to learn.
class LiveEngine {
public:
    explicit LiveEngine(std::unique_ptr<EngineWorker> worker) : worker_(std::move(worker)) {}

    // With no position, it rests.
    void tick(const std::optional<Position>& position);

    bool is_thinking() const { return nodes_ != 0; }
    // Of the last tick's position. Empty until the first answer.
    const std::optional<EngineAnswer>& answer() const { return answer_; }

private:
    void ask();

    std::unique_ptr<EngineWorker> worker_;
    std::optional<Position> position_;
    std::optional<EngineAnswer> answer_;
    std::int64_t nodes_ = 0;
};

}  // namespace noughts::app
