#include "client/app/tables/visits.hpp"

#include <algorithm>

namespace noughts::app {

namespace {

constexpr Seconds time_for_a_visit{4};

}  // namespace

void Visits::begin_round(Instant now, bool list_is_open, const Profile& profile) {
    const Seconds time_between_rounds{list_is_open ? 3 : 10};
    if (is_busy() || (round_began_at_ && now - *round_began_at_ < time_between_rounds)) {
        return;
    }
    round_began_at_ = now;
    may_have_changed_ = true;
    for (const Autosave& game : archive_->waiting_games()) {
        const OnlineSeat& seat = *game.session.online;
        const bool is_left_alone =
            seat.is_closed || seat.is_moved ||
            services_->store().was_just_let_go({Folder::autosaves, game.name});
        if (auto claim = is_left_alone ? std::nullopt : archive_->claim(game.name)) {
            const Session session = claim->autosave.session;
            auto table = std::make_unique<OnlineTable>(
                session, links_->link_for(seat.ticket, now), nullptr,
                SaveSlot{*archive_, std::move(*claim)}, Computer{*services_, 0, {}}, now);
            table->look_away(seat.is_moved);
            table->introduce(profile);
            visits_.push_back({std::move(table), now + time_for_a_visit});
        }
    }
}

void Visits::tick(Instant now) {
    const auto is_over = [this, now](Visit& visit) {
        visit.table->tick(now);
        std::ranges::move(visit.table->take_reports(), std::back_inserter(notices_));
        if (!visit.table->waits()) {
            notices_.emplace_back(GameNeedsBoth{visit.table->session().online->ticket.room});
        }
        return !visit.table->waits() || visit.table->ending() || !visit.table->is_sending() ||
               now >= visit.give_up_at;
    };
    may_have_changed_ = visits_.remove_if(is_over) > 0 || may_have_changed_;
}

void Visits::finish(std::unique_ptr<OnlineTable> table, Instant now) {
    visits_.push_back({std::move(table), now + time_for_a_visit, true});
    may_have_changed_ = true;
}

void Visits::end(const std::string& autosave) {
    visits_.remove_if([&](const Visit& visit) { return visit.table->autosave() == autosave; });
}

void Visits::end(const RoomCode& room) {
    visits_.remove_if(
        [&](const Visit& visit) { return visit.table->session().online->ticket.room == room; });
}

bool Visits::take_change(const std::string& open) {
    const bool has_other_table = std::exchange(open_, open) != open;
    if (!std::exchange(may_have_changed_, false) && (!has_other_table || games_.empty())) {
        return false;
    }
    std::vector<Autosave> games = archive_->waiting_games();
    std::erase_if(games, [&](const Autosave& game) { return game.name == open; });
    return std::exchange(games_, games) != games;
}

int Visits::count_needing_player() const {
    return static_cast<int>(
        std::ranges::count_if(games_, &Session::needs_player, &Autosave::session));
}

bool Visits::is_sending() const {
    return std::ranges::any_of(visits_, &Visit::is_players_own);
}

}  // namespace noughts::app
