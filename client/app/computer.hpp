#pragma once

#include <optional>

#include "client/app/players.hpp"
#include "client/app/thinker.hpp"

namespace noughts::app {

// Keeps the engine working on whatever is being asked now, and drops any other question at once.
class Computer {
public:
    struct Question {
        Position position;
        Level level;
        Milliseconds time;
        // An answer is held back this long, so that the player sees one move before the next.
        Milliseconds pace;

        bool operator==(const Question&) const = default;
    };

    explicit Computer(Seed seed) : random_(seed) {}

    // The answer, from when it is ready until the question changes.
    std::optional<Move> update(const std::optional<Question>& question, Instant now);

private:
    Random random_;
    Thinker<Move> thinker_;
    std::optional<Question> question_;
    Instant asked_at_;
    std::optional<Move> answer_;
};

}  // namespace noughts::app
