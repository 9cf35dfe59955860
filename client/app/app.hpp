#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/app/computer.hpp"
#include "client/app/online_game.hpp"
#include "client/app/options.hpp"
#include "client/app/storage/keeper.hpp"
#include "client/net/own_relay.hpp"

namespace noughts::app {

// What a front end drives. The window and the terminal are two views of one of these, and neither
// holds a rule. No call waits for the network or the computer: `update` moves those along.
class App {
public:
    App(Options options, Storage& storage);

    // True if there is something new to show.
    bool update(Instant now);

    const Match& match() const;
    const Players& players() const { return players_; }
    Storage& storage() const { return *storage_; }

    // Null when playing offline.
    const OnlineGame* online() const { return online_ ? &online_->game : nullptr; }
    // Whether an online opponent has been heard from.
    bool has_opponent() const { return online_ && online_->game.link().ticket().has_met; }
    // The side of the one person at this computer, if there is exactly one.
    std::optional<Side> own_side() const;
    // Whether the game waits for a move from a person at this computer.
    bool awaits_move() const;
    bool is_computer_thinking() const;

    Result<> play(Move move) { return act(action::Play{move}); }
    Result<> resign();
    Result<> act(const Action& action);
    Result<> check(const Action& action) const;
    Result<> start(const Settings& settings, Players players);
    // The same game again: at once offline, and by consent online.
    Result<> rematch();
    // Undoes at once offline, and by consent online.
    Result<> take_back() { return online_ ? act(action::Ask{Favour::takeback}) : undo(); }

    // These are for offline play only.
    bool can_undo() const { return undo_length().has_value(); }
    bool can_redo() const { return !online_ && referee_.undone_move().has_value(); }
    Result<> undo();
    Result<> redo();
    Result<> ask_for_hint();
    bool awaits_hint() const { return hint_for_ == match().position() && !hint_; }
    std::optional<Move> hint() const {
        return hint_for_ == match().position() ? hint_ : std::nullopt;
    }
    Result<> play_on_from(const Game& game);

    // The relay from the command line, or else the one last set.
    const std::string& relay() const { return options_.relay; }
    const std::optional<net::RelayAddress>& named_relay() const { return options_.named_relay; }
    void set_relay(const std::string& relay);
    Result<> host();
    Result<> host_on_this_computer();
    Result<> join(std::string_view code_or_invite);
    void leave();
    bool hosts_own_relay() const { return online_ && online_->own_relay; }
    // Both are empty until the relay has given a seat.
    std::optional<RoomCode> room() const;
    std::string invite() const;

    Result<> resume(Autosave autosave);
    // Gives it up for good, and tells an opponent who is waiting there.
    void decline(Autosave autosave);

    // Leaves any online game, and waits a moment for the relay to hear of it. The seat stays saved
    // instead if the player did not choose to go, or if the relay cannot be told.
    void quit();
    bool quitting_keeps_seat() const;

    // Things to tell the player, each once.
    std::vector<std::string> take_remarks() { return std::exchange(remarks_, {}); }
    std::optional<net::Ending> take_ending() { return std::exchange(ending_, std::nullopt); }

private:
    struct Online {
        std::unique_ptr<net::OwnRelay> own_relay;
        OnlineGame game;
    };

    bool is_seated() const { return online_ && online_->game.link().ticket().key; }
    bool may_move() const;
    Side acting_side(const Action& action) const;
    Result<> carry_out(Side side, const Action& action);
    std::optional<int> undo_length() const;
    Result<> open_room(const net::RelayAddress& relay, std::unique_ptr<net::OwnRelay> own_relay);
    Result<> go_online(net::Ticket ticket, OnlineGame::End end,
                       std::unique_ptr<net::OwnRelay> own_relay);
    OnlineGame connect(net::Ticket ticket, OnlineGame::End end) const;
    Players online_players(Side own_side) const;
    void update_online(Instant now);
    void go_offline();
    void update_computer(Instant now);
    Session session() const;
    bool save_changes() { return keeper_.save(session(), online_ && !is_seated()); }

    Options options_;
    Storage* storage_;
    Keeper keeper_;
    Random seeds_;
    Referee referee_;
    Players players_;
    // Who played before going online, in case that comes to nothing.
    Players offline_players_;
    Computer computer_;
    std::optional<Position> hint_for_;
    std::optional<Move> hint_;
    std::unique_ptr<Online> online_;
    // Games that have been left, until the relay has heard.
    std::vector<std::unique_ptr<Online>> parting_;
    std::string last_status_;
    std::vector<std::string> remarks_;
    std::optional<net::Ending> ending_;
};

}  // namespace noughts::app
