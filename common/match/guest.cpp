#include "common/match/guest.hpp"

#include "common/base/overloaded.hpp"

namespace noughts {

Result<> Guest::act(const Action& action) {
    if (!match_) {
        return failure("the game has not begun");
    }
    if (auto allowed = match_->check(Side::o, action); !allowed) {
        return allowed;
    }
    if (pending_) {
        return failure("your last move is still on its way");
    }
    pending_ = Intent{match_->number, action};
    send(*pending_);
    return {};
}

void Guest::resynchronise() {
    awaiting_snapshot_ = true;
    send(peer::Hello{});
}

// Asking again for each bad answer would bounce messages between the two ends for ever.
void Guest::ask_for_snapshot_once() {
    if (!awaiting_snapshot_) {
        resynchronise();
    }
}

void Guest::handle(const peer::Message& message) {
    std::visit(
        Overloaded{[this](const peer::Snapshot& snapshot) { handle_snapshot(snapshot.match); },
                   [this](const peer::NumberedEvent& numbered) { handle_event(numbered); },
                   [this](const peer::Refused& refused) {
                       pending_.reset();
                       remark(as_sentence("The host refused that: " + refused.reason));
                   },
                   [this](const auto& /*other*/) { remark_ignored("only a guest may send that"); }},
        message);
}

void Guest::handle_snapshot(const Match& match) {
    match_ = match;
    awaiting_snapshot_ = false;
    drop_answered_intent();
    send(peer::Seen{match.number});
    if (pending_) {
        send(*pending_);
    }
}

void Guest::handle_event(const peer::NumberedEvent& numbered) {
    if (!match_ || numbered.number != match_->number + 1) {
        ask_for_snapshot_once();
        return;
    }
    const auto applied =
        check_consent(numbered.event).and_then([&] { return match_->apply(numbered.event); });
    if (!applied) {
        remark_ignored(applied.error().message);
        ask_for_snapshot_once();
        return;
    }
    drop_answered_intent();
    if (match_->position().is_over()) {
        send(peer::Seen{match_->number});
    }
}

Result<> Guest::check_consent(const Event& event) const {
    if (const auto* took_back = std::get_if<event::TookBack>(&event)) {
        const auto& request = match_->request;
        if (!request || request->favour != Favour::takeback ||
            match_->game.before_last_move_of(request->asker) != took_back->length) {
            return failure("nobody asked for that takeback");
        }
    }
    if (const auto* moved = std::get_if<event::Moved>(&event);
        moved != nullptr && match_->check(Side::o, action::Play{moved->move})) {
        const auto* play = pending_ ? std::get_if<action::Play>(&pending_->action) : nullptr;
        if (play == nullptr || play->move != moved->move) {
            return failure("you did not play {}", to_string(moved->move));
        }
    }
    return {};
}

void Guest::drop_answered_intent() {
    if (pending_ && !match_->is_current(*pending_)) {
        pending_.reset();
    }
}

}  // namespace noughts
