#include "common/match/host.hpp"

#include "common/base/overloaded.hpp"

namespace noughts {

void Host::handle(const peer::Message& message) {
    std::visit(Overloaded{[this](const peer::Hello& /*hello*/) { resynchronise(); },
                          [this](const Intent& intent) { handle_intent(intent); },
                          [this](const peer::Seen& seen) { confirmed_ = seen.number; },
                          [this](const auto& /*other*/) {
                              remark_ignored("only the host may send that");
                          }},
               message);
}

void Host::handle_intent(const Intent& intent) {
    if (intent.after > referee_.match().number) {
        remark_ignored("it answers an event that has not happened");
        resynchronise();
    } else if (referee_.match().is_current(intent)) {
        if (const auto done = act_for(Side::o, intent.action); !done) {
            remark_ignored(done.error().message);
            send(peer::Refused{done.error().message});
        }
    }
}

Result<> Host::act_for(Side side, const Action& action) {
    EventNumber number = referee_.match().number;
    return referee_.act(side, action).map([&](const std::vector<Event>& events) {
        for (const Event& event : events) {
            send(peer::NumberedEvent{++number, event});
        }
    });
}

}  // namespace noughts
