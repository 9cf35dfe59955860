#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "client/app/services/services.hpp"
#include "client/app/study/live_engine.hpp"
#include "client/app/study/study.hpp"

namespace noughts::app {

// Keeps the engine working for a study. Its jobs run on node budgets, so their answers do not
// depend on the machine's speed.
class Analyst {
public:
    explicit Analyst(Services& services)
        : live_(services.make_worker()), reviewer_(services.make_worker()) {}

    // Takes what answers have come, and asks for what the study needs next.
    void tick(Study& study, bool may_rank) {
        if (const auto answer =
                job_ && job_ == study.next_job() ? reviewer_->take_answer() : std::nullopt) {
            study.take_answer(answer->analysis);
            job_.reset();
        }
        if (const auto wanted = study.next_job(); std::exchange(job_, wanted) != wanted) {
            wanted ? reviewer_->start(*wanted) : reviewer_->cancel();
        }

        // It would give a retry's answer away, and slow a review down.
        const Position& position = study.shown().position();
        const bool ranks =
            may_rank && study.shows_engine && !job_ && !study.is_retrying() && !position.is_over();
        live_.tick(ranks ? std::optional{position} : std::nullopt);
        study.ranking = live_.answer();
        study.is_ranking = live_.is_thinking();
    }

private:
    LiveEngine live_;
    std::unique_ptr<EngineWorker> reviewer_;
    std::optional<EngineJob> job_;
};

}  // namespace noughts::app
