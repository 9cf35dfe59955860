#pragma once

#include "client/app/cause.hpp"
#include "client/app/command.hpp"
#include "client/app/options.hpp"
#include "client/app/storage/save_slot.hpp"
#include "client/app/tables/table_view.hpp"

namespace noughts::app {

// What a table is opened with.
struct OpenSession {
    Session session;
    SaveSlot slot;
    // Since it was last saved.
    Duration idle_for{};
};

// Makes or finds the session for each way of sitting down. `table` is the offline one that is open.
class Sessions {
public:
    Sessions(const Options& options, Services& services, Archive& archive);

    // As the options have it. There is one of these in a run.
    OpenSession first();
    OpenSession restore(const Session& session) { return {session, SaveSlot{*archive_, session}}; }
    OpenSession begin(const command::NewGame& game);
    Attempt<OpenSession> resume(const command::Resume& resume);
    Attempt<OpenSession> play_on(const command::PlayOn& play_on, const TableView& table);
    Attempt<OpenSession> host(const command::Host& host, const TableView& table);
    Attempt<OpenSession> join(const command::Join& join, const TableView& table);
    // The room of `last` again, for another guest.
    OpenSession reopen(const Session& last);
    // Makes an online session a game for two at this computer.
    void take_offline(Session& session);

    // That of the invite, or else the player's own.
    Attempt<net::RelayAddress> relay_for(const net::Invite& invite) const;
    Seed computer_seed() const { return computer_seed_; }

private:
    Attempt<OpenSession> take_seat(std::string_view link, const net::Invite& invite);
    bool wants_new_game_to_wait() const {
        return options_->waits.value_or(options_->waits_by_default);
    }
    bool has_no_room_for_a_game() const;
    OpenSession room_after(const Session& as_guest);
    Session new_room(const OnlineSeat& seat, const Settings& settings, const Players& players);

    const Options* options_;
    Services* services_;
    Archive* archive_;
    Random seeds_;
    Seed computer_seed_ = 0;
    Settings hosted_with_;
};

}  // namespace noughts::app
