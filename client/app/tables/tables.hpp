#pragma once

#include <list>
#include <memory>

#include "client/app/notices.hpp"
#include "client/app/options.hpp"
#include "client/app/tables/local_table.hpp"
#include "client/app/tables/online_table.hpp"
#include "client/app/tables/watch_table.hpp"

namespace noughts::app {

// Which table is open. There is always a local one, which is parked while an online one lasts.
class Tables {
public:
    Tables(const Options& options, Services& services, Archive& archive, Instant now);

    Table& open() const;
    void introduce(const Profile& profile);

    void tick(Instant now);
    void tick_departures(Instant now);
    bool has_departures() const { return !departures_.empty(); }

    Attempt<> host(const command::Host& host);
    Attempt<> join(const command::Join& join);
    Attempt<> watch(const command::Watch& watch);
    // Whether a guest has just left a room that this player hosted.
    bool can_keep_room() const;
    Attempt<> keep_room();
    Attempt<> resume(const command::Resume& resume);
    Attempt<> play_on(const command::PlayOn& play_on);
    // Gives a saved game up for good, and tells an opponent who is waiting there.
    void decline(const std::string& autosave);

    void leave();
    // With no notice that the game has ended.
    void leave_quietly();
    // At the end of the run.
    void close(bool keeps_seat);

    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }
    // Whether the parked table has been opened again since the last call.
    bool take_unparked() { return std::exchange(unparked_, false); }

private:
    Attempt<> sit_down(const Session& session, SaveSlot slot, Duration idle_for = {});
    void open_local(const Session& session, SaveSlot slot);
    bool is_in_room() const { return online_ || watched_; }
    OnlineGameEnded go_offline();
    OnlineGameEnded stop_watching();

    Attempt<std::unique_ptr<net::OwnRelay>> relay_for(const OnlineSeat& seat) const;
    net::Link link_for(const net::Ticket& ticket, Duration idle_for = {}) const;
    Players online_players(ComputerSides computer) const;
    Computer computer() const { return {*services_, computer_seed_, options_->computer_pace}; }

    const Options* options_;
    Services* services_;
    Archive* archive_;
    Instant now_;
    Random seeds_;
    Seed computer_seed_ = 0;
    std::unique_ptr<LocalTable> local_;
    std::unique_ptr<OnlineTable> online_;
    std::unique_ptr<WatchTable> watched_;
    Profile profile_;
    Settings hosted_with_;
    // A room as its last guest left it, and the local table's last event then.
    std::optional<std::pair<Session, EventNumber>> vacated_;
    std::list<Departure> departures_;
    std::vector<Notice> notices_;
    bool unparked_ = false;
    bool has_resumed_scores_ = false;
};

}  // namespace noughts::app
