#include "client/app/online_game.hpp"

#include "client/app/news.hpp"

namespace noughts::app {
namespace {

constexpr Seconds time_to_confirm{1};

}  // namespace

void OnlineGame::receive(Instant now) {
    now_ = now;
    for (const net::Link::Arrival& arrival : link_.update(now)) {
        const auto* received = std::get_if<net::Received>(&arrival);
        if (received == nullptr) {
            peer().resynchronise();
        } else if (const auto understood = peer().receive(received->bytes); !understood) {
            // The greeting that is still queued tells the other end of the mismatch too.
            flush();
            link_.leave({net::Ending::Cause::failed, understood.error().message});
        }
        note_change();
    }
}

void OnlineGame::flush() {
    for (std::string& message : peer().take_outgoing()) {
        link_.send(std::move(message));
    }
}

Result<> OnlineGame::act(const Action& action) {
    const bool is_move = std::holds_alternative<action::Play>(action);
    if (is_move && !link_.ticket().has_met) {
        return failure("your opponent has not joined yet");
    }
    return peer().act(action).map([&] {
        if (is_move && host() != nullptr && link_.state() != net::Link::State::together) {
            moved_apart_at_ = match()->moved_at;
        }
        note_change();
    });
}

void OnlineGame::note_change() {
    if (match() != nullptr && *match() != noted_) {
        news_ = noted_ ? news_of(*noted_, *match(), side()) : "";
        noted_ = *match();
        noted_at_ = now_;
    }
}

bool OnlineGame::owes_result() const {
    return host() != nullptr && match()->position().is_over() &&
           !host()->guest_has_confirmed_game() &&
           (link_.state() != net::Link::State::together || now_ - noted_at_ > time_to_confirm);
}

std::optional<Move> OnlineGame::pending_move() const {
    if (host() != nullptr) {
        const bool is_unconfirmed =
            moved_apart_at_ == match()->moved_at && !host()->guest_has_confirmed_game();
        return is_unconfirmed ? match()->game.last_board_move() : std::nullopt;
    }
    const auto& intent = guest()->pending();
    const auto* play = intent ? std::get_if<action::Play>(&intent->action) : nullptr;
    return play != nullptr ? std::optional{play->move} : std::nullopt;
}

Peer& OnlineGame::peer() {
    return *std::visit([](Peer& end) { return &end; }, end_);
}

const Peer& OnlineGame::peer() const {
    return *std::visit([](const Peer& end) { return &end; }, end_);
}

Session session_of(const OnlineGame& game) {
    Session session{.online = OnlineSeat{game.link().ticket()}};
    if (game.match() != nullptr) {
        session.match = *game.match();
    }
    if (game.host() != nullptr) {
        session.dice = game.host()->referee().dice().seed();
    } else {
        session.online->pending = game.guest()->pending();
    }
    return session;
}

OnlineGame::End end_of(const Session& session) {
    if (session.online->ticket.seat == control::Seat::host) {
        return Host{Referee{*session.match, Dice{session.dice}}};
    }
    return session.match ? Guest{*session.match, session.online->pending} : Guest{};
}

}  // namespace noughts::app
