#pragma once

#include <list>
#include <memory>
#include <vector>

#include "client/app/notices.hpp"
#include "client/app/tables/links.hpp"
#include "client/app/tables/online_table.hpp"

namespace noughts::app {

// Looks in on the games that wait: takes what has come, leaves the letter again, and hangs up. It
// holds an autosave only for that moment, so any tab can open any game.
class Visits {
public:
    Visits(Services& services, Archive& archive, Links& links)
        : services_(&services), archive_(&archive), links_(&links) {}

    // Begins a round, if the last is over and was long enough ago.
    void begin_round(Instant now, bool list_is_open, const Profile& profile);
    void tick(Instant now);
    // For a table that the player has stepped away from, until the relay has its letter.
    void finish(std::unique_ptr<OnlineTable> table, Instant now);
    void end(const std::string& autosave);
    void end(const RoomCode& room);

    bool is_busy() const { return !visits_.empty(); }
    // Whether a letter that the player has just written is still on its way.
    bool is_sending() const;
    // True if any game is other than it was at the last call. `open` is not counted among them.
    bool take_change(const std::string& open);
    const std::vector<Autosave>& games() const { return games_; }
    int count_needing_player() const;
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

private:
    struct Visit {
        std::unique_ptr<OnlineTable> table;
        Instant give_up_at;
        bool is_players_own = false;
    };

    Services* services_;
    Archive* archive_;
    Links* links_;
    std::list<Visit> visits_;
    std::optional<Instant> round_began_at_;
    std::vector<Notice> notices_;
    std::vector<Autosave> games_;
    std::string open_;
    bool may_have_changed_ = false;
};

}  // namespace noughts::app
