#include "client/net/link.hpp"

#include "common/base/overloaded.hpp"

namespace noughts::net {
namespace {

using control::ErrorCode;
using control::Presence;

// A free host can take a minute to wake.
constexpr Seconds connecting_patience{120};
constexpr Seconds brief_patience{2};
constexpr Seconds greeting_deadline{10};
constexpr Milliseconds first_pause{200};
// Short enough that both players are back within three seconds of a relay's return.
constexpr Milliseconds longest_pause{1600};
// After a failover the players may sit on different relays, until one dials again.
constexpr Seconds redial_while_apart{4};
constexpr Seconds farewell_deadline{1};
constexpr Seconds longest_grace{86'400};

Ending opponent_lost() {
    return {Ending::Cause::failed, "your opponent did not come back in time"};
}

}  // namespace

Link::Link(Ticket ticket, std::unique_ptr<Transport> transport, Entropy entropy, Instant now)
    : ticket_(std::move(ticket)),
      transport_(std::move(transport)),
      entropy_(std::move(entropy)),
      token_(RoomKey::random(entropy_)),
      jitter_(entropy_()),
      state_(ticket_.key ? State::reconnecting : State::connecting),
      now_(now),
      next_dial_at_(now),
      give_up_at_(now + (ticket_.key ? control::default_grace : connecting_patience)) {}

std::vector<Link::Arrival> Link::update(Instant now) {
    now_ = now;
    for (const TransportEvent& event : transport_->poll(now)) {
        // What follows a hang-up in the same batch belongs to the old connection.
        if (phase_ == Phase::greeting || phase_ == Phase::seated) {
            std::visit([this](const auto& e) { on(e); }, event);
        }
    }
    check_deadlines();
    return std::exchange(arrivals_, {});
}

void Link::send(std::string text) {
    if (state_ == State::together) {
        transport_->send(std::move(text));
    }
}

void Link::leave(Ending ending) {
    if (state_ == State::ended) {
        return;
    }
    if (state_ == State::connecting) {
        end(ending.cause, std::move(ending.message));
        return;
    }
    state_ = State::ended;
    ending_ = std::move(ending);
    give_up_at_ = now_ + farewell_deadline;
    if (phase_ == Phase::seated) {
        transport_->send(std::string{control::leave});
    }
}

void Link::check_deadlines() {
    const bool is_settled = state_ == State::together || state_ == State::waiting_for_guest;
    if (is_settled || is_finished()) {
        return;
    }
    if (now_ >= give_up_at_) {
        if (state_ == State::peer_away) {
            leave(opponent_lost());
        } else {
            end(ticket_.key ? Ending::Cause::relay_lost : Ending::Cause::failed,
                cannot_reach(trouble_));
        }
    } else if (now_ >= next_dial_at_ && phase_ == Phase::greeting) {
        retry("it does not answer");
    } else if (now_ >= next_dial_at_ && (state_ != State::ended || phase_ == Phase::pausing)) {
        dial();
    }
}

void Link::dial() {
    if (ticket_.seat == control::Seat::host && !ticket_.key) {
        ticket_.room = RoomCode::random(entropy_);
    }
    phase_ = Phase::greeting;
    next_dial_at_ = now_ + greeting_deadline;
    transport_->dial(ticket_.relay, ticket_.room);
}

control::Hello Link::hello() const {
    const bool is_host = ticket_.seat == control::Seat::host;
    if (ticket_.key) {
        // Until the guest has spoken, it may not have its key, and must still be able to join.
        return control::Resume{ticket_.room, *ticket_.key, ticket_.seat,
                               is_host && !ticket_.has_met};
    }
    return is_host ? control::Hello{control::Host{ticket_.room}}
                   : control::Join{ticket_.room, token_};
}

void Link::on(const Opened& /*opened*/) {
    transport_->send(control::write(hello()));
}

void Link::on(const Received& received) {
    if (received.is_text && control::is_control(received.bytes)) {
        if (const auto notice = control::read_notice(received.bytes)) {
            on(*notice);
        }
    } else if (state_ == State::together) {
        ticket_.has_met = true;
        failures_ = 0;
        arrivals_.emplace_back(received);
    }
}

void Link::on(const Closed& closed) {
    if (state_ == State::ended ||
        (state_ == State::connecting && closed.outage == Outage::rejected)) {
        end(Ending::Cause::failed, cannot_reach(closed.cause));
    } else if (state_ == State::connecting && closed.outage == Outage::unreachable) {
        retry_briefly(closed.cause, cannot_reach(closed.cause));
    } else {
        first_refused_at_.reset();
        retry(closed.cause);
        was_rejected_ = closed.outage == Outage::rejected;
    }
}

void Link::on(const control::Notice& notice) {
    const auto take_seat = [this](const auto& granted, Presence peer) {
        ticket_.room = granted.room;
        ticket_.key = granted.key;
        on_seated(peer, granted.grace);
    };
    std::visit(
        Overloaded{[&](const control::Hosted& hosted) { take_seat(hosted, Presence::none); },
                   [&](const control::Joined& joined) { take_seat(joined, joined.peer); },
                   [&](const control::Resumed& resumed) { on_seated(resumed.peer, resumed.grace); },
                   [&](const control::PeerJoined& /*joined*/) { on_peer(Presence::here); },
                   [&](const control::PeerBack& /*back*/) { on_peer(Presence::here); },
                   [&](const control::PeerAway& away) {
                       grace_ = std::min(away.grace, longest_grace);
                       on_peer(Presence::away);
                   },
                   [&](const control::PeerLeft& /*left*/) {
                       const auto [cause, message] = state_ == State::peer_away
                                                         ? opponent_lost()
                                                         : Ending{Ending::Cause::opponent_left,
                                                                  "your opponent left the game"};
                       end(cause, message);
                   },
                   [&](const control::Refusal& refusal) { on_refusal(refusal); }},
        notice);
}

void Link::on_refusal(const control::Refusal& refusal) {
    const std::string room = ticket_.room.text();
    switch (refusal.code) {
        case ErrorCode::shutting_down: retry("it is restarting"); break;
        case ErrorCode::too_fast:
        case ErrorCode::too_many:
        case ErrorCode::room_taken: retry(refusal.message); break;
        case ErrorCode::no_such_room:
            retry_briefly("",
                          fmt::format("there is no room {} on this relay; check the code", room));
            break;
        case ErrorCode::replaced:
            if (replaced_at_ && now_ - *replaced_at_ < Seconds{60}) {
                end(Ending::Cause::failed, "another copy of Noughts has taken your seat");
            } else {
                replaced_at_ = now_;
                retry(refusal.message);
            }
            break;
        case ErrorCode::room_full:
            end(Ending::Cause::failed,
                fmt::format("room {} is full: it already has two players", room));
            break;
        case ErrorCode::room_closed:
            if (ticket_.has_met) {
                end(Ending::Cause::opponent_left,
                    "your opponent left the game while you were away");
            } else {
                end(Ending::Cause::failed, "the room has closed: " + refusal.message);
            }
            break;
        case ErrorCode::bad_request:
        case ErrorCode::bad_version:
        case ErrorCode::bad_key:
            end(Ending::Cause::failed, "the relay refused: " + refusal.message);
            break;
    }
}

void Link::on_seated(Presence peer, Seconds grace) {
    if (phase_ != Phase::greeting || !ticket_.key) {
        return;
    }
    phase_ = Phase::seated;
    grace_ = std::min(grace, longest_grace);
    trouble_.clear();
    was_rejected_ = false;
    if (state_ == State::ended) {
        transport_->send(std::string{control::leave});
    }
    on_peer(peer);
}

void Link::on_peer(Presence peer) {
    if (phase_ != Phase::seated || state_ == State::ended) {
        return;
    }
    const bool was_away = std::exchange(peer_is_away_, peer == Presence::away);
    if (peer == Presence::here) {
        state_ = State::together;
        arrivals_.emplace_back(Reunited{});
    } else if (peer == Presence::none) {
        state_ = State::waiting_for_guest;
    } else {
        // The opponent gets the whole grace time, however long this end was away before.
        if (!was_away) {
            give_up_at_ = now_ + grace_;
        }
        state_ = State::peer_away;
        next_dial_at_ = now_ + jittered(redial_while_apart);
    }
}

void Link::retry(std::string trouble) {
    transport_->hang_up();
    trouble_ = std::move(trouble);
    was_rejected_ = false;
    if (state_ == State::together || state_ == State::waiting_for_guest) {
        // A relay that restarts re-creates the room, however short its grace.
        give_up_at_ = now_ + std::max(grace_, control::default_grace);
    }
    if (state_ != State::connecting && state_ != State::ended) {
        state_ = State::reconnecting;
    }
    phase_ = Phase::pausing;
    next_dial_at_ =
        now_ + jittered(std::min(first_pause * (1 << std::min(failures_++, 4)), longest_pause));
}

void Link::retry_briefly(std::string trouble, std::string final_message) {
    first_refused_at_ = first_refused_at_.value_or(now_);
    if (now_ - *first_refused_at_ >= brief_patience) {
        end(Ending::Cause::failed, std::move(final_message));
        return;
    }
    retry(std::move(trouble));
    next_dial_at_ = std::min(next_dial_at_, *first_refused_at_ + brief_patience);
}

void Link::end(Ending::Cause cause, std::string message) {
    transport_->hang_up();
    phase_ = Phase::idle;
    state_ = State::ended;
    if (!ending_) {
        ending_ = Ending{cause, std::move(message)};
    }
}

std::string Link::cannot_reach(std::string_view cause) const {
    return fmt::format("cannot reach the relay at {}: {}", ticket_.relay.url(), cause);
}

Duration Link::jittered(Duration longest) {
    return longest * (50 + jitter_.below(51)) / 100;
}

}  // namespace noughts::net
