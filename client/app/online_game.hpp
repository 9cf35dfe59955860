#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/app/storage/session.hpp"
#include "client/net/link.hpp"
#include "common/match/guest.hpp"
#include "common/match/host.hpp"

namespace noughts::app {

// A host or a guest, on a link to the relay.
class OnlineGame {
public:
    using End = std::variant<Host, Guest>;

    OnlineGame(net::Link link, End end) : link_(std::move(link)), end_(std::move(end)) {
        note_change();
    }

    // Two steps, so that the caller can save in between: the other player must never learn of
    // something that a crash here could undo.
    void receive(Instant now);
    void flush();

    Result<> act(const Action& action);
    void leave() { link_.leave({net::Ending::Cause::left, "you left the online game"}); }
    std::optional<std::string> take_remark() { return peer().take_remark(); }

    const net::Link& link() const { return link_; }
    Side side() const { return peer().side(); }
    const Match* match() const { return peer().match(); }
    const Host* host() const { return std::get_if<Host>(&end_); }
    const Guest* guest() const { return std::get_if<Guest>(&end_); }

    // This player's move that the other has not got yet. A host's is already in the match.
    std::optional<Move> pending_move() const;

    // Whether this is a host whose game is over, and whose guest should have said by now that it
    // knows.
    bool owes_result() const;

    // About the last change to the match, until the next. See news_of.
    const std::string& news() const { return news_; }

private:
    void note_change();
    Peer& peer();
    const Peer& peer() const;

    net::Link link_;
    End end_;
    // The event of a move that the host made while the two were apart.
    std::optional<EventNumber> moved_apart_at_;
    std::optional<Match> noted_;
    Instant now_;
    Instant noted_at_;
    std::string news_;
};

// What to save of a game that has a seat, and how to take it up again.
Session session_of(const OnlineGame& game);
OnlineGame::End end_of(const Session& session);

}  // namespace noughts::app
