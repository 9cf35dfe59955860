#include "common/match/watcher.hpp"

#include "common/match/contact.hpp"
#include "common/messages/peer.hpp"

namespace noughts {
namespace {

// A beat that is a little off would only make the digits jump.
constexpr Milliseconds tolerated_drift{1200};

}  // namespace

void Watcher::tick(Instant now) {
    now_ = now;
    if (match_) {
        clock_.tick(*match_, now, now < runs_until_);
    }
}

void Watcher::receive(std::string_view text) {
    const auto read = peer::read(text);
    is_too_old_ = is_too_old_ || (!read && peer::changes_match(text));
    const peer::Message message = read.value_or(peer::Unknown{});
    if (const auto* snapshot = std::get_if<peer::Snapshot>(&message)) {
        match_ = snapshot->match;
        chat_ = snapshot->chat;
        awaits_guest_ = snapshot->awaits_guest;
        guest_is_away_ = snapshot->guest_is_away;
        is_in_step_ = true;
    } else if (const auto* other = std::get_if<peer::OtherVersion>(&message)) {
        other_version_ = other->version;
    } else if (const auto* next = std::get_if<peer::NumberedEvent>(&message)) {
        is_in_step_ =
            is_in_step_ && next->number == match_->number + 1 && match_->apply(next->event);
    } else if (const auto aside = peer::read_aside(text).value_or(std::nullopt);
               aside && is_in_step_) {
        handle(*aside);
    }
    tick(now_);
}

void Watcher::handle(const peer::Aside& aside) {
    const auto* beat = std::get_if<peer::Beat>(&aside);
    if (beat == nullptr) {
        chat_.add(std::get<ChatLine>(aside));
    } else if (beat->moved_at == match_->moved_at) {
        if (!beat->is_running || !clock_.is_running() ||
            abs(beat->used - clock_.used()) > tolerated_drift) {
            clock_.set(beat->used);
        }
        runs_until_ = beat->is_running ? now_ + 3 * Contact::beat_interval : now_;
    }
}

}  // namespace noughts
