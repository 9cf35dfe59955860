// The part of App that opens, joins and ends online games.

#include <thread>

#include "client/app/app.hpp"
#include "client/platform/system.hpp"

namespace noughts::app {

void App::set_relay(const std::string& relay) {
    options_.name_relay(relay);
    storage_->change_preferences([&](Preferences& preferences) { preferences.relay = relay; });
}

Result<> App::host() {
    return net::RelayAddress::parse(relay()).and_then(
        [this](const net::RelayAddress& address) { return open_room(address, nullptr); });
}

Result<> App::host_on_this_computer() {
    auto own_relay = net::OwnRelay::start(options_.listen, 0);
    if (!own_relay) {
        return failure(own_relay.error());
    }
    const net::RelayAddress address = (*own_relay)->address_from_here();
    return open_room(address, std::move(*own_relay));
}

Result<> App::open_room(const net::RelayAddress& relay, std::unique_ptr<net::OwnRelay> own_relay) {
    const Dice dice{seeds_.next()};
    return go_online({relay, control::Seat::host}, Host{{dice.first_match(match().settings), dice}},
                     std::move(own_relay));
}

Result<> App::join(std::string_view code_or_invite) {
    const auto invite = net::Invite::find_in(code_or_invite);
    if (!invite) {
        return failure(invite.error());
    }
    // The seat that a killed copy held is still taken, and only its key opens it.
    auto own_seat = storage_->find_autosave([&](const Session& session) {
        return session.online && session.online->ticket.room == invite->room &&
               session.online->ticket.seat == control::Seat::guest;
    });
    if (own_seat) {
        own_seat->session.players = online_players(Side::o);
        own_seat->session.move_to(invite->relay ? invite->relay : named_relay());
        return resume(std::move(*own_seat));
    }
    const auto address = invite->relay ? *invite->relay : net::RelayAddress::parse(relay());
    return address.and_then([&](const net::RelayAddress& found) {
        return go_online({found, control::Seat::guest, invite->room}, Guest{}, nullptr);
    });
}

Result<> App::resume(Autosave autosave) {
    const Session session = autosave.session;
    if (online_) {
        return failure("leave the online game first");
    }
    auto own_relay =
        session.online && !session.online->own_relay.empty()
            ? net::OwnRelay::start(session.online->own_relay, session.online->ticket.relay.port)
            : nullptr;
    if (!own_relay) {
        return failure(own_relay.error());
    }
    save_changes();
    keeper_.adopt(std::move(autosave));
    Result<> resumed;
    if (session.online) {
        resumed = go_online(session.online->ticket, end_of(session), std::move(*own_relay));
    } else {
        referee_ = Referee{*session.match, Dice{session.dice}};
    }
    players_ = session.players;
    return resumed;
}

void App::decline(Autosave autosave) {
    if (const Session& session = autosave.session;
        session.online && session.online->own_relay.empty()) {
        parting_.push_back(std::make_unique<Online>(
            Online{nullptr, connect(session.online->ticket, end_of(session))}));
        parting_.back()->game.leave();
    }
    storage_->retire(std::move(autosave));
}

OnlineGame App::connect(net::Ticket ticket, OnlineGame::End end) const {
    return {net::Link{std::move(ticket), net::make_websocket_transport(options_.ca_file),
                      platform::secure_random, platform::now()},
            std::move(end)};
}

Result<> App::go_online(net::Ticket ticket, OnlineGame::End end,
                        std::unique_ptr<net::OwnRelay> own_relay) {
    if (online_) {
        return failure("leave the online game first");
    }
    online_ = std::make_unique<Online>(
        Online{std::move(own_relay), connect(std::move(ticket), std::move(end))});
    offline_players_ = std::exchange(players_, online_players(online_->game.side()));
    return {};
}

// A player who was up against the computer does not mean it to play for them online.
Players App::online_players(Side own_side) const {
    Players players = players_;
    if (!options_.computer_plays_online || players.is_computer(opponent(own_side))) {
        players.computer = ComputerSides::none;
    }
    return players;
}

void App::leave() {
    if (online_) {
        online_->game.flush();
        online_->game.leave();
        go_offline();
    }
}

std::optional<RoomCode> App::room() const {
    return is_seated() ? std::optional{online_->game.link().ticket().room} : std::nullopt;
}

std::string App::invite() const {
    if (!is_seated()) {
        return {};
    }
    const net::Ticket& ticket = online_->game.link().ticket();
    return (hosts_own_relay() ? online_->own_relay->address_for_others() : ticket.relay)
        .invite(ticket.room);
}

void App::update_online(Instant now) {
    std::erase_if(parting_, [now](const std::unique_ptr<Online>& online) {
        online->game.receive(now);
        return online->game.link().is_finished();
    });
    if (!online_) {
        return;
    }
    online_->game.receive(now);
    if (auto remark = online_->game.take_remark()) {
        remarks_.push_back(std::move(*remark));
    }
    if (online_->game.link().ending()) {
        go_offline();
    }
}

// A game that two have played stays on the board, to look at or to finish at this computer.
void App::go_offline() {
    save_changes();
    ending_ = online_->game.link().ending();
    Session left = session();
    left.give_up_seat();
    if (is_seated() && left.match && (left.match->game.length() > 0 || left.has_scores())) {
        if (ending_->cause == net::Ending::Cause::relay_lost) {
            keeper_.part_with_seat();
            ending_->message += "; your seat is saved, to rejoin later";
        }
        keeper_.part_with_offline_session();
        referee_ = Referee{std::move(*left.match), Dice{seeds_.next()}};
        players_ = left.players;
    } else {
        keeper_.return_to_offline_session();
        players_ = offline_players_;
    }
    parting_.push_back(std::move(online_));
}

bool App::quitting_keeps_seat() const {
    if (!is_seated()) {
        return false;
    }
    const OnlineGame& game = online_->game;
    const bool is_cut_off = game.link().state() == net::Link::State::reconnecting;
    return platform::stop_request() == platform::StopRequest::by_system ||
           (is_cut_off && (match().game.in_progress() || game.owes_result()));
}

void App::quit() {
    if (!quitting_keeps_seat()) {
        leave();
    }
    save_changes();
    while (!parting_.empty()) {
        update_online(platform::now());
        std::this_thread::sleep_for(Milliseconds{2});
    }
}

}  // namespace noughts::app
