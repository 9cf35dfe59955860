#pragma once

#include <optional>

#include "client/app/storage/save_slot.hpp"
#include "client/app/tables/computer.hpp"
#include "client/app/tables/local_clock.hpp"
#include "client/app/tables/table.hpp"
#include "common/match/referee.hpp"

namespace noughts::app {

// Two people at one computer, or one against the computer, with undo and hints.
class LocalTable final : public Table {
public:
    // `session` must have a match.
    LocalTable(const Session& session, SaveSlot slot, ScoreFile& scores, Computer computer,
               Instant now);

    void tick(Instant now) override;
    void introduce(const Profile& profile) override;
    TableView view() const override;
    Attempt<> check(const TableCommand& command) const override;

    const Match& match() const { return referee_.match(); }
    // As it was last saved.
    const Session& session() const { return slot_.session(); }
    const std::string& autosave() const { return slot_.name(); }

    void set_seen(bool is_seen);
    // The computer then waits, so that no game ends with nobody there.
    void set_put_away(bool is_put_away) { is_put_away_ = is_put_away; }
    // Stops the computer until the next tick, and the clocks until the player starts them.
    void park();
    void forget_autosave() { slot_.discard(); }

private:
    void carry_out(const TableCommand& command) override;
    Attempt<> check_play(Move move) const;
    Attempt<> check_undo() const;

    std::optional<Side> own_side() const;
    Activity activity() const;
    Side mover() const;
    std::optional<int> undo_length() const;
    void redo();
    void act(Side side, const Action& action);
    void start(const command::NewGame& game);
    void seat(const Players& players);
    void clear_match_scores();
    void name_players();
    void keep_time();
    Milliseconds used() const;
    void save();

    // What the referee and the clock hold is copied in at each save.
    Session session_;
    Referee referee_;
    LocalClock clock_;
    // The player's, and that of whoever shares the device.
    PerSide<PlayerName> names_;
    SaveSlot slot_;
    ScoreFile* scores_;
    // The match's scores, as far as the pairing's have been told of them.
    Scores counted_;
    Computer computer_;
    // The event at which a hint was asked for.
    std::optional<EventNumber> hint_at_;
    std::optional<EngineAnswer> hint_;
    bool is_put_away_ = false;
};

}  // namespace noughts::app
