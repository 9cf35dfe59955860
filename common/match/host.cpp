#include "common/match/host.hpp"

#include <algorithm>

#include "common/base/overloaded.hpp"

namespace noughts {
namespace {

constexpr Seconds allowance_for_the_wire{1};
constexpr Milliseconds time_for_watchers_to_gather{250};
// A relay charges the host for each watcher's copy. This is half of what it allows by default, so
// that watchers who keep arriving do not slow the game.
constexpr int welcome_bytes_per_millisecond = 128;

}  // namespace

Result<> Host::act(const Action& action) {
    const auto* start = std::get_if<action::Start>(&action);
    if (start == nullptr) {
        return act_for(Side::x, action);
    }
    const Settings usable =
        limited_to(company_.features.value_or(Features::all()), start->settings);
    if (usable != start->settings) {
        report({PeerReport::Kind::older_version});
    }
    return act_for(Side::x, action::Start{usable});
}

void Host::forfeit(Side loser) {
    std::ignore = act_for(Side::x, action::Play{Move::end_by(Termination::forfeit, loser)});
}

// A guest may come back as an earlier release, so what that could not read waits for its hello.
void Host::resynchronise() {
    // Getting back together is the wire's time too.
    contact_.set(charge_for(contact_.certain()));
    if (!features_used_by(*match()).has(Feature::endings)) {
        send_snapshot();
    }
}

void Host::say(const ChatText& text) {
    const ChatLine line{Side::x, company_.chat.count[Side::x] + 1, text};
    company_.chat.add(line);
    send_aside(line);
}

void Host::set_name(const PlayerName& name) {
    if (name != match()->names[Side::x]) {
        referee_.set_name(Side::x, name);
        if (company_.features) {
            send_snapshot();
        }
    }
}

void Host::welcome_watchers(int count) {
    watchers_ = count;
    welcome_due_at_ = welcome_due_at_.value_or(
        std::max<Instant>(contact_.now() + time_for_watchers_to_gather, next_welcome_from_));
}

void Host::keep_time() {
    if (const auto side = match()->on_the_clock();
        side && charge_for(contact_.certain()) >= match()->time_left[*side]) {
        publish(
            *referee_.end(Move::end_by(Termination::timeout, *side), match()->time_left[*side]));
    }
    if (welcome_due_at_ && contact_.now() >= *welcome_due_at_) {
        welcome_due_at_.reset();
        send_snapshot();
        next_welcome_from_ = contact_.now() + Milliseconds{watchers_ * outgoing_bytes() /
                                                           welcome_bytes_per_millisecond};
    }
    if (contact_.take_beat(*match())) {
        send_beat();
    }
}

void Host::handle(const peer::Message& message) {
    std::visit(Overloaded{[this](const peer::Hello& hello) { handle_hello(hello); },
                          [this](const Intent& intent) { handle_intent(intent); },
                          [this](const peer::Seen& seen) { confirmed_ = seen.number; },
                          [this](const auto& /*other*/) {
                              remark_ignored("only the host may send that");
                          }},
               message);
}

void Host::handle_aside(const peer::Aside& aside) {
    if (const auto* beat = std::get_if<peer::Beat>(&aside)) {
        reported_ = beat->moved_at == match()->moved_at ? beat->used : reported_;
    } else if (const auto& line = std::get<ChatLine>(aside);
               line.side == Side::o && line.number == company_.chat.count[Side::o] + 1 &&
               !line.text.empty() && guests_rate_.allows(contact_.now()) &&
               company_.chat.add(line)) {
        guests_rate_.count(contact_.now());
        send_aside(line);
    }
}

void Host::handle_hello(const peer::Hello& hello) {
    const bool is_new = std::exchange(company_.features, hello.features) != hello.features;
    const bool loses_name = !match()->names[Side::x].empty() && !shares(Feature::names);
    if (referee_.limit_to(hello.features) || (is_new && loses_name)) {
        report({PeerReport::Kind::older_version});
    }
    referee_.set_name(Side::o, hello.name);
    send_snapshot();
}

void Host::handle_intent(const Intent& intent) {
    if (intent.after > match()->number) {
        remark_ignored("it answers an event that has not happened");
        resynchronise();
    } else if (intent.is_claim()) {
        handle_claim(intent);
    } else if (match()->is_current(intent)) {
        reported_ = std::holds_alternative<action::Play>(intent.action) ? intent.used : reported_;
        if (const auto done = act_for(Side::o, intent.action); !done) {
            remark_ignored(done.error().message);
            send(peer::Refused{done.error().message});
        }
    }
}

void Host::handle_claim(const Intent& intent) {
    if (match()->is_current(intent) && contact_.was_long_apart()) {
        forfeit(Side::x);
    } else if (intent.after >= match()->started_at &&
               match()->position().outcome() != Outcome::o_wins) {
        report({PeerReport::Kind::result_disputed});
        if (match()->is_current(intent)) {
            send(peer::Refused{"the host has not been away for a minute"});
        }
    }
}

void Host::send_snapshot() {
    send(peer::Snapshot{*match(), Features::all(), company_.chat, !company_.features});
    if (match()->on_the_clock()) {
        send_beat();
    }
}

void Host::send_beat() {
    send_aside(peer::Beat{match()->moved_at, charge_for(clock().used()), clock().is_running()});
}

// What the player to move pays, when this end has measured `measured`.
Milliseconds Host::charge_for(Milliseconds measured) const {
    if (match()->on_the_clock() != Side::o) {
        return measured;
    }
    return std::max<Milliseconds>(reported_, measured - allowance_for_the_wire);
}

Result<> Host::act_for(Side side, const Action& action) {
    return referee_.act(side, action, charge_for(clock().used()))
        .map([this](const std::vector<Event>& events) { publish(events); });
}

void Host::publish(const std::vector<Event>& events) {
    EventNumber number = match()->number - static_cast<int>(events.size());
    if (match()->moved_at > number) {
        reported_ = {};
    }
    for (const Event& event : events) {
        send(peer::NumberedEvent{++number, event});
    }
    contact_.follow(*match());
}

}  // namespace noughts
