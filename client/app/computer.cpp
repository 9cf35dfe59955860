#include "client/app/computer.hpp"

namespace noughts::app {

std::optional<Move> Computer::update(const std::optional<Question>& question, Instant now) {
    if (question != question_) {
        question_ = question;
        asked_at_ = now;
        answer_.reset();
        thinker_.cancel();
        if (question) {
            thinker_.start(question->time, [asked = *question, seed = random_.next()](
                                               engine::Engine& engine, engine::Budget budget) {
                return engine.choose(asked.position, asked.level, std::move(budget), seed).move;
            });
        }
    }
    if (!answer_) {
        answer_ = thinker_.take_answer();
    }
    return question && now - asked_at_ >= std::min(question->pace, question->time) ? answer_
                                                                                   : std::nullopt;
}

}  // namespace noughts::app
