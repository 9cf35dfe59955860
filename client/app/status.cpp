#include "client/app/status.hpp"

#include "client/app/game_guide.hpp"

namespace noughts::app {
namespace {

std::string minutes_and_seconds(Seconds time) {
    return fmt::format("{}:{:02}", time.count() / 60, time.count() % 60);
}

std::string own_relay_status(const App& app) {
    return app.invite().starts_with("ws://127.")
               ? "Hosting on this computer, with no local network: the invite works only here."
               : "Hosting on this computer, reachable on your local network. Send your friend the "
                 "invite.";
}

std::string seat_of(const net::Ticket& ticket) {
    return fmt::format("as {} in room {}", ticket.seat == control::Seat::host ? "X" : "O",
                       ticket.room.text());
}

std::string narrate(const GridPosition& before, Move move) {
    const std::string_view mover = letter(before.turn());
    if (move.is_placement()) {
        return fmt::format(
            "{} played {}{}.", mover, to_string(move),
            before.stars().contains(move.cell()) ? " and took a star: +1 arrow" : "");
    }
    GridPosition after = before;
    after.apply(move);
    const int fallen = after.empty_count() - before.empty_count();
    return fmt::format("{} pressed {}{}{}.", mover, to_string(move),
                       fallen > 0 ? fmt::format(", {} fell off", counted(fallen, "mark")) : "",
                       before.arrows_end_turn() ? "" : fmt::format("; {} moves again", mover));
}

std::string why_play_moves(const NestedPosition& after, NestedCell played) {
    if (after.outcome() || after.unfinished_boards().contains(played.square)) {
        return {};
    }
    if (after.fallback() == Fallback::free_choice) {
        return fmt::format(" The {} board is finished, so {} may choose any board.",
                           board_name(played.square), letter(after.turn()));
    }
    if (!after.awaits_roll()) {
        return fmt::format(" The {} board is finished, so play stays in the {} board.",
                           board_name(played.square), board_name(played.board));
    }
    return played.square == played.board
               ? " That board is finished, so one is drawn at random"
               : fmt::format(" That board and the {} one are finished, so one is drawn at random",
                             board_name(played.square));
}

std::string narrate(const NestedPosition& before, Move move) {
    NestedPosition after = before;
    after.apply(move);
    const NestedCell played = nested(move.cell());
    std::string text = fmt::format("{} played {}", letter(before.turn()), to_string(move));
    if (const auto outcome = after.board_outcome(played.board)) {
        text += fmt::format(" and {} the {} board", outcome == Outcome::draw ? "filled" : "won",
                            board_name(played.board));
    }
    return text + "." + why_play_moves(after, played);
}

}  // namespace

std::string headline(const Position& position, std::optional<Side> own_side) {
    if (const auto turn = position.turn()) {
        return fmt::format("{} to move{}", letter(*turn), turn == own_side ? ": your turn" : "");
    }
    const auto winner = winner_of(position.outcome());
    if (!winner) {
        return "It's a draw";
    }
    const std::string_view verdict = winner == own_side ? ": you win!" : ": you lose";
    return fmt::format("{} wins{}", letter(*winner), own_side ? verdict : "!");
}

std::string headline(const App& app) {
    const Position& position = app.match().position();
    if (const OnlineGame* online = app.online()) {
        if (!app.room()) {
            return "Connecting";
        }
        if (!online->link().ticket().has_met || online->match() == nullptr) {
            return online->host() != nullptr ? "Waiting for an opponent" : "Waiting for the host";
        }
        if (const auto move = online->pending_move();
            move &&
            (online->host() != nullptr || online->link().state() != net::Link::State::together)) {
            return fmt::format("Your move {} is pending", to_string(*move));
        }
    }
    if (app.is_computer_thinking()) {
        return fmt::format("{} to move: the computer is thinking", letter(*position.turn()));
    }
    const std::string turn = headline(position, app.own_side());
    if (const auto hint = app.hint()) {
        return fmt::format("{}. Hint: {}", turn, to_string(*hint));
    }
    return app.awaits_hint() ? turn + ". Looking for a hint" : turn;
}

std::string narration(const Game& game) {
    if (game.length() == 0) {
        return {};
    }
    const Move last = game.moves().back();
    const Game before = game.up_to(game.length() - 1);
    if (last.is_resignation()) {
        return fmt::format("{} resigned.", letter(last.resigner()));
    }
    if (last.is_roll()) {
        return fmt::format("{}: the {}.", narration(before), board_name(last.board()));
    }
    return before.position().visit(
        [last](const auto& position) { return narrate(position, last); });
}

std::string narration(const App& app) {
    const bool has_news = app.online() != nullptr && !app.online()->news().empty();
    return has_news ? app.online()->news() : narration(app.match().game);
}

std::string player_label(const App& app, Side side) {
    if (app.players().is_computer(side)) {
        return fmt::format("Computer ({})", name_of(app.players().level));
    }
    if (!app.own_side()) {
        return {};
    }
    return side == app.own_side() ? "(You)" : "Opponent";
}

std::string room_announcement(const App& app) {
    return fmt::format("Room code: {}\nInvite: {}\n", app.room()->text(), app.invite());
}

std::string connection_status(const App& app) {
    if (app.online() == nullptr) {
        return {};
    }
    const net::Link& link = app.online()->link();
    switch (link.state()) {
        case net::Link::State::connecting:
            return link.trouble().empty()
                       ? fmt::format("Connecting to {}.", link.ticket().relay.url())
                       : as_sentence("Still trying the relay: " + link.trouble());
        case net::Link::State::waiting_for_guest:
            return app.hosts_own_relay() ? own_relay_status(app)
                                         : "Give your friend the room code, or send the invite.";
        case net::Link::State::together: return "Connected to your opponent.";
        case net::Link::State::peer_away:
            return fmt::format("Your opponent is reconnecting. Their seat is held for {}.",
                               minutes_and_seconds(link.time_left()));
        case net::Link::State::reconnecting:
            return fmt::format("Connection lost: reconnecting for {} more.{}",
                               minutes_and_seconds(link.time_left()),
                               link.was_rejected() ? " " + as_sentence(link.trouble()) : "");
        case net::Link::State::ended: break;
    }
    return {};
}

bool has_outage(const App& app) {
    if (app.online() == nullptr) {
        return false;
    }
    const net::Link::State state = app.online()->link().state();
    return state == net::Link::State::peer_away || state == net::Link::State::reconnecting;
}

std::string request_status(const App& app) {
    const auto& request = app.match().request;
    if (!request) {
        return {};
    }
    const std::string_view favour =
        request->favour == Favour::takeback ? "a takeback" : "a rematch";
    return request->asker == app.own_side()
               ? fmt::format("You asked for {}. Waiting for the answer.", favour)
               : fmt::format("Your opponent asks for {}.", favour);
}

std::string describe(const Session& session) {
    std::string text =
        session.online ? fmt::format("Online {}. ", seat_of(session.online->ticket)) : "";
    if (const auto& match = session.match) {
        text += fmt::format("{}, {}. Score: X {}, O {}, draws {}.", describe(match->game.setup()),
                            describe_progress(match->game), match->scores[Outcome::x_wins],
                            match->scores[Outcome::o_wins], match->scores[Outcome::draw]);
    }
    return session.has_opponent() ? text + " Declining ends it for both of you." : text;
}

std::string label_of(const Session& session) {
    if (session.online) {
        return fmt::format("Rejoin {}", seat_of(session.online->ticket));
    }
    const Match& match = *session.match;
    return fmt::format("Continue {}: {}, at {}-{}", describe(match.game.setup()),
                       describe_progress(match.game), match.scores[Outcome::x_wins],
                       match.scores[Outcome::o_wins]);
}

}  // namespace noughts::app
