#pragma once

#include <vector>

#include "common/engine/report.hpp"

namespace noughts::app {

// A review as a value that can be saved. Its report follows from the engine's answers so far.
class GameReview {
public:
    explicit GameReview(const Game& game) : report_(game) {}

    const engine::Report& report() const { return report_; }
    const std::vector<engine::Analysis>& answers() const { return answers_; }

    // For the report's next position.
    void add(const engine::Analysis& answer) {
        answers_.push_back(answer);
        report_.add(answer);
    }

    bool operator==(const GameReview& other) const {
        return report_.game() == other.report_.game() && answers_ == other.answers_;
    }

private:
    engine::Report report_;
    std::vector<engine::Analysis> answers_;
};

}  // namespace noughts::app
