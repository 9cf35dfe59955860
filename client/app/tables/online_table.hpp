#pragma once

#include <memory>
#include <vector>

#include "client/app/storage/save_slot.hpp"
#include "client/app/tables/chronicle.hpp"
#include "client/app/tables/computer.hpp"
#include "client/app/tables/departure.hpp"
#include "client/app/tables/online_game.hpp"
#include "client/app/tables/table.hpp"

namespace noughts::app {

// A seat in a room. It saves, and only then sends: while the store works, the other player never
// learns of something that a crash here could undo.
class OnlineTable final : public Table {
public:
    // `own_relay` is null if the relay is someone else's.
    OnlineTable(const Session& session, net::Link link, std::unique_ptr<net::OwnRelay> own_relay,
                SaveSlot slot, Computer computer, Instant now);

    void tick(Instant now) override;
    void introduce(const Profile& profile) override { game_.introduce(profile); }
    TableView view() const override;
    Attempt<> check(const TableCommand& command) const override;

    std::vector<PeerReport> take_reports() { return std::exchange(reports_, {}); }

    const std::string& autosave() const { return slot_.name(); }

    Session session() const;
    bool waits() const { return game_.waits(); }
    bool is_sending() const { return game_.link().delivery() == net::Delivery::on_its_way; }
    // From now on nobody sees it, so what comes is news, and the computer rests.
    void look_away(bool is_moved);

    // It forfeits a game in which both have moved. A guest first waits a moment for the host's
    // answer, since that decides the result.
    void leave();
    void leave_at_once() { game_.link().leave(net::Ending::Kind::left); }
    bool is_leaving() const { return leaves_at_ && !ending(); }
    // Whether this player has won by a claim, and the other has not come back.
    bool has_won_vacancy() const;
    void vacate();
    const std::optional<net::Ending>& ending() const { return game_.link().ending(); }

    // What is left of a table that has ended. It can do nothing more.
    struct Closed {
        Session session;
        SaveSlot slot;
        Departure departure;
    };
    Closed clear_away();

private:
    void carry_out(const TableCommand& command) override;
    Attempt<Action> action_for(const TableCommand& command) const;
    void act(const Action& action);
    void note_change();
    Attempt<> check_extra(const TableCommand& command) const;
    void note_departure(bool could_claim);
    void leave_if_answered();
    void start_game(const command::NewGame& game);
    bool is_binding() const;
    bool may_claim() const;
    void save_and_send();

    Role role() const { return game_.link().ticket().role; }
    Side side() const { return side_of(role()); }
    bool is_together() const { return game_.link().state() == net::LinkState::together; }
    bool is_overdue() const;
    Activity activity() const;
    std::optional<Move> pending_move() const;
    Match shown_match() const;
    bool may_open() const;
    RoomView room_view() const;

    std::unique_ptr<net::OwnRelay> own_relay_;
    OnlineGame game_;
    Players players_;
    SaveSlot slot_;
    Computer computer_;
    std::vector<PeerReport> reports_;
    Chronicle chronicle_;
    bool is_in_view_ = true;
    bool is_moved_ = false;
    bool has_claimed_ = false;
    // The event of a move that the host made while the two were apart.
    std::optional<EventNumber> moved_apart_at_;
    Instant now_;
    Instant changed_at_;
    std::optional<Instant> leaves_at_;
};

}  // namespace noughts::app
