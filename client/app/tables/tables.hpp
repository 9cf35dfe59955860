#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "client/app/notices.hpp"
#include "client/app/place/saved_place.hpp"
#include "client/app/tables/links.hpp"
#include "client/app/tables/local_table.hpp"
#include "client/app/tables/online_table.hpp"
#include "client/app/tables/sessions.hpp"
#include "client/app/tables/visits.hpp"
#include "client/app/tables/watch_table.hpp"

namespace noughts::app {

// Which table is open. There is always a local one, which is parked while an online one lasts.
class Tables {
public:
    Tables(const Options& options, Services& services, Archive& archive, Links& links,
           Visits& visits, Instant now);

    Table& open() const;
    // The open table's. Empty if it has none.
    std::string autosave() const;

    void introduce(const Profile& profile);
    // `is_attended` says that the player is there, and is not being asked anything.
    void follow(const Place& place, bool is_attended) {
        local_->set_seen(is_attended && !place.covers_table());
        local_->set_put_away(place.is_home());
    }
    void tick(Instant now);

    // A local table that had no autosave.
    void restore(const Session& session) { open_local(sessions_.restore(session)); }
    Attempt<> begin(const command::NewGame& game) {
        return sit_down([&] { return sessions_.begin(game); });
    }
    Attempt<> resume(const command::Resume& resume);
    Attempt<> play_on(const command::PlayOn& play_on);
    Attempt<> host(const command::Host& host);
    Attempt<> join(const command::Join& join);
    Attempt<> watch(const command::Watch& watch);
    // Whether the opponent has just gone for good. A host may keep the room, and a guest who has
    // won by that may open a new one.
    bool can_keep_room() const;
    bool keeps_own_room() const;
    Attempt<> keep_room(const command::KeepRoom& keep);
    // Gives a saved game up for good, and tells an opponent who is waiting there.
    void decline(const std::string& autosave);

    // The open table must be one that waits.
    std::string seat_link() const;
    // With what the autosaves do not say of the tables.
    SavedPlace saved_place(const Place& place, const std::optional<Question>& question) const;
    void restore_vacated_room(const Session& room) { vacated_ = {room, local_->match().number}; }

    Attempt<> step_away(const command::StepAway& step);
    void leave();
    // It leaves only a room that does not wait.
    void step_out();
    // With no notice that the game has ended. A game that waits does not end.
    void leave_quietly();
    // At the end of the run.
    void close(bool keeps_seat);
    // For a moment after that, while the relay has yet to take a letter.
    bool is_still_sending() const;

    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }
    // Whether the parked table has been opened again since the last call.
    bool take_unparked() { return std::exchange(unparked_, false); }

private:
    bool is_in_room() const { return online_ || watched_; }
    // Unless the player is in a room that does not wait.
    Attempt<> sit_down(const std::function<Attempt<OpenSession>()>& find);
    Attempt<> open_online(OpenSession opened);
    void open_local(OpenSession opened);
    OnlineGameEnded go_offline();
    Attempt<> reopen_room();
    void note_ending();
    void finish_closing();
    OnlineGameEnded stop_watching();
    Computer computer() const {
        return {*services_, sessions_.computer_seed(), options_->computer_pace};
    }

    const Options* options_;
    Services* services_;
    Archive* archive_;
    Links* links_;
    Visits* visits_;
    Sessions sessions_;
    Instant now_;
    Instant closed_at_;
    std::unique_ptr<LocalTable> local_;
    std::unique_ptr<OnlineTable> online_;
    std::unique_ptr<WatchTable> watched_;
    Profile profile_;
    // A room as its last guest left it, and the local table's last event then.
    std::optional<std::pair<Session, EventNumber>> vacated_;
    std::vector<Notice> notices_;
    // The online table's last event, when the player chose to go on waiting there.
    std::optional<EventNumber> stays_at_;
    // Once the relay has heard that the old room is closed.
    bool reopens_room_ = false;
    bool is_closing_ = false;
    bool unparked_ = false;
    bool has_resumed_scores_ = false;
};

}  // namespace noughts::app
