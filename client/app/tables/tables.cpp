#include "client/app/tables/tables.hpp"

namespace noughts::app {

using EndingKind = net::Ending::Kind;

Tables::Tables(const Options& options, Services& services, Archive& archive, Instant now)
    : options_(&options),
      services_(&services),
      archive_(&archive),
      now_(now),
      seeds_(options.seed ? *options.seed : services.random_seed()) {
    const Dice dice{seeds_.next()};
    computer_seed_ = options.seed ? seeds_.next() : services.random_seed();
    open_local({dice.first_match(options.settings), dice.seed(), options.players},
               SaveSlot{archive});
}

Table& Tables::open() const {
    if (watched_) {
        return *watched_;
    }
    return online_ ? static_cast<Table&>(*online_) : *local_;
}

void Tables::introduce(const Profile& profile) {
    profile_ = profile;
    local_->introduce(profile);
    open().introduce(profile);
}

void Tables::tick(Instant now) {
    now_ = now;
    open().tick(now);
    if (online_) {
        std::ranges::move(online_->take_reports(), std::back_inserter(notices_));
        if (online_->ending()) {
            notices_.emplace_back(go_offline());
        }
    } else if (watched_ && watched_->ending()) {
        notices_.emplace_back(stop_watching());
    }
}

void Tables::tick_departures(Instant now) {
    departures_.remove_if([now](Departure& departure) { return !departure.tick(now); });
}

Attempt<> Tables::host(const command::Host& host) {
    if (is_in_room()) {
        return because(Obstacle::leave_first);
    }
    OnlineSeat seat{.ticket = {.role = Role::host}};
    if (host.on_this_computer) {
        seat.own_relay = options_->listen;
    } else if (const auto relay = net::RelayAddress::parse(options_->relay)) {
        seat.ticket.relay = *relay;
    } else {
        return because(relay.error());
    }
    const Dice dice{seeds_.next()};
    hosted_with_ = local_->match().settings;
    return sit_down(
        {dice.first_match(hosted_with_), dice.seed(), online_players(host.computer), seat},
        SaveSlot{*archive_});
}

Attempt<> Tables::join(const command::Join& join) {
    if (is_in_room()) {
        return because(Obstacle::leave_first);
    }
    const auto invite = net::Invite::find_in(join.code_or_invite);
    if (!invite) {
        return because(invite.error());
    }
    if (invite->is_to_watch) {
        return watch({join.code_or_invite});
    }
    // The seat that a killed copy held is still taken, and only its key or its token opens it.
    auto claim = archive_->claim_guest_seat(invite->room);
    Session session =
        claim ? claim->autosave.session
              : Session{.online = OnlineSeat{{.role = Role::guest,
                                              .room = invite->room,
                                              .token = RoomKey::random(services_->entropy())}}};
    session.players = online_players(join.computer);
    if (session.online->ticket.key) {
        session.move_to(invite->relay ? invite->relay : options_->named_relay);
    } else if (const auto relay =
                   invite->relay ? *invite->relay : net::RelayAddress::parse(options_->relay)) {
        session.move_to(*relay);
    } else {
        return because(relay.error());
    }
    const Duration idle_for = claim ? archive_->age_of(claim->autosave) : Duration{};
    return sit_down(session, claim ? SaveSlot{*archive_, std::move(*claim)} : SaveSlot{*archive_},
                    idle_for);
}

Attempt<> Tables::watch(const command::Watch& watch) {
    if (is_in_room()) {
        return because(Obstacle::leave_first);
    }
    const auto invite = net::Invite::find_in(watch.code_or_invite);
    const auto relay = invite.and_then([this](const net::Invite& found) {
        return found.relay ? *found.relay : net::RelayAddress::parse(options_->relay);
    });
    if (!relay) {
        return because(relay.error());
    }
    local_->park();
    watched_ = std::make_unique<WatchTable>(link_for({*relay, Role::watcher, invite->room}));
    return {};
}

bool Tables::can_keep_room() const {
    return vacated_ && !is_in_room() && vacated_->second == local_->match().number;
}

// With a new key, so that the last guest cannot come back into the next one's seat.
Attempt<> Tables::keep_room() {
    if (!can_keep_room()) {
        return because(Obstacle::no_room_to_keep);
    }
    const Session& last = vacated_->first;
    OnlineSeat seat{last.online->ticket, last.online->own_relay};
    seat.ticket.key = RoomKey::random(services_->entropy());
    seat.ticket.has_met = false;
    // A guest with an earlier release cost the room its clock and its match.
    Settings settings = last.match->settings;
    if (last.online->peer_info.features != Features::all()) {
        settings.clock = hosted_with_.clock;
        settings.first_to = hosted_with_.first_to;
    }
    // A relay of one's own needs its port back.
    departures_.clear();
    const Dice dice{seeds_.next()};
    return sit_down({dice.first_match(settings), dice.seed(), last.players, seat},
                    SaveSlot{*archive_});
}

Attempt<> Tables::resume(const command::Resume& resume) {
    if (is_in_room()) {
        return because(Obstacle::leave_first);
    }
    auto claim = archive_->claim(resume.autosave);
    if (!claim) {
        return because(Obstacle::opened_elsewhere);
    }
    Session session = claim->autosave.session;
    const Duration idle_for = archive_->age_of(claim->autosave);
    session.move_to(resume.relay);
    return sit_down(session, SaveSlot{*archive_, std::move(*claim)}, idle_for);
}

Attempt<> Tables::play_on(const command::PlayOn& play_on) {
    if (is_in_room()) {
        return because(Obstacle::leave_first);
    }
    if (play_on.game.position().is_over()) {
        return because(Illegal::game_over);
    }
    if (local_->match().game.in_progress()) {
        archive_->add_record(record_of(local_->match(), local_->players()));
    }
    local_->play_on(play_on.game, play_on.players, seeds_.next());
    return {};
}

void Tables::decline(const std::string& autosave) {
    auto claim = archive_->claim(autosave);
    if (!claim) {
        return;
    }
    Session& session = claim->autosave.session;
    if (const auto& seat = session.online) {
        if (seat->peer_info.features.value_or(Features{}).has(Feature::endings) &&
            session.match->is_binding()) {
            session.online->pending = {
                0, action::Play{Move::end_by(Termination::forfeit, side_of(seat->ticket.role))}};
        }
        if (auto own_relay = relay_for(*seat)) {
            net::Link link = link_for(seat->ticket);
            link.leave(EndingKind::left);
            departures_.emplace_back(std::move(link), std::move(*own_relay), now_);
        }
    }
    archive_->retire(*claim);
}

void Tables::leave() {
    if (online_) {
        online_->leave();
        notices_.emplace_back(go_offline());
    }
    leave_quietly();
}

void Tables::leave_quietly() {
    if (online_) {
        online_->leave();
        go_offline();
    } else if (watched_) {
        watched_->leave();
        stop_watching();
    }
}

void Tables::close(bool keeps_seat) {
    if (!keeps_seat) {
        leave_quietly();
    }
    local_->park();
    if (!online_ && !options_->keeps_series && !has_resumed_scores_ &&
        local_->match().position().is_over()) {
        local_->forget_autosave();
    }
}

Attempt<> Tables::sit_down(const Session& session, SaveSlot slot, Duration idle_for) {
    has_resumed_scores_ = session.has_scores();
    if (!session.online) {
        open_local(session, std::move(slot));
        return {};
    }
    return relay_for(*session.online).map([&](std::unique_ptr<net::OwnRelay> own_relay) {
        net::Ticket ticket = session.online->ticket;
        if (own_relay) {
            ticket.relay = own_relay->addresses().from_here;
        }
        local_->park();
        online_ =
            std::make_unique<OnlineTable>(session, link_for(ticket, idle_for), std::move(own_relay),
                                          std::move(slot), computer(), now_);
        online_->introduce(profile_);
        vacated_.reset();
    });
}

// The table that it replaces stays saved for a later run.
void Tables::open_local(const Session& session, SaveSlot slot) {
    local_ = std::make_unique<LocalTable>(session, std::move(slot), computer(), now_);
    local_->introduce(profile_);
}

// A game that two have played stays on the board, to look at or to finish at this computer.
OnlineGameEnded Tables::go_offline() {
    OnlineGameEnded ended{*online_->ending()};
    auto [session, slot, departure] = std::exchange(online_, nullptr)->clear_away();
    departures_.push_back(std::move(departure));
    const EndingKind why = ended.ending.kind;
    const bool may_have_seat =
        session.is_joining() && (why == EndingKind::left || why == EndingKind::unreachable);
    const auto note_vacancy = [&, as_left = session] {
        if (as_left.online->ticket.role == Role::host && as_left.has_opponent() &&
            (why == EndingKind::opponent_left || why == EndingKind::opponent_timed_out)) {
            vacated_ = {as_left, local_->match().number};
        }
    };
    if (session.match && (session.match->game.length() > 0 || session.has_scores())) {
        const bool keeps_seat = why == EndingKind::relay_lost;
        ended.seat_is_saved = keeps_seat && slot.is_saved();
        session.give_up_seat();
        session.dice = seeds_.next();
        open_local(session, keeps_seat ? slot.fork() : std::move(slot));
        local_->park();
        note_vacancy();
        return ended;
    }
    if (!may_have_seat) {
        slot.discard();
    }
    unparked_ = true;
    note_vacancy();
    return ended;
}

OnlineGameEnded Tables::stop_watching() {
    OnlineGameEnded ended{*watched_->ending()};
    if (const Match match = watched_->view().match; match.position().is_over()) {
        ended.watched_to_the_end = match.record();
    }
    departures_.push_back(std::exchange(watched_, nullptr)->clear_away(now_));
    unparked_ = true;
    return ended;
}

// A relay of one's own starts again on the port that it had.
Attempt<std::unique_ptr<net::OwnRelay>> Tables::relay_for(const OnlineSeat& seat) const {
    if (seat.own_relay.empty()) {
        return nullptr;
    }
    return services_->start_relay(seat.own_relay, seat.ticket.relay.port)
        .map_error([](const Error& error) { return Cause{Message{error.message}}; });
}

net::Link Tables::link_for(const net::Ticket& ticket, Duration idle_for) const {
    return {ticket, services_->make_transport(), services_->entropy(), now_, idle_for};
}

// A player who was up against the computer does not mean it to play for them online.
Players Tables::online_players(ComputerSides computer) const {
    Players players = local_->players();
    players.computer = computer;
    return players;
}

}  // namespace noughts::app
