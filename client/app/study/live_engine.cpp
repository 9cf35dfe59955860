#include "client/app/study/live_engine.hpp"

#include <utility>

namespace noughts::app {
namespace {

constexpr std::int64_t first_nodes = 50'000;
constexpr std::int64_t last_nodes = 12'800'000;

}  // namespace

void LiveEngine::tick(const std::optional<Position>& position) {
    if (std::exchange(position_, position) != position) {
        answer_.reset();
        nodes_ = position ? first_nodes : 0;
        ask();
        return;
    }
    const auto answer = is_thinking() ? worker_->take_answer() : std::nullopt;
    if (answer) {
        answer_ = answer;
        const bool is_settled = answer->analysis.proven && answer->ranking.is_proven();
        nodes_ = is_settled || nodes_ >= last_nodes ? 0 : 4 * nodes_;
        ask();
    }
}

void LiveEngine::ask() {
    if (is_thinking()) {
        worker_->start(EngineJob::on_nodes(EngineJob::Task::rank, *position_, nodes_));
    } else {
        worker_->cancel();
    }
}

}  // namespace noughts::app
