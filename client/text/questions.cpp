#include "client/text/questions.hpp"

#include "client/text/games.hpp"
#include "client/text/words/questions.hpp"

namespace noughts::text {
namespace {

using words::questions;

std::string seat_in(Phrase phrase, const net::Ticket& ticket) {
    return phrase({{"side", letter(side_of(ticket.role))}, {"room", ticket.room.text()}});
}

std::string match_in(Phrase phrase, const Match& match) {
    return phrase({{"game", describe(match.game.setup())},
                   {"progress", describe_progress(match.game)},
                   {"x", match.scores[Outcome::x_wins]},
                   {"o", match.scores[Outcome::o_wins]},
                   {"draws", match.scores[Outcome::draw]}});
}

QuestionText wording(const app::question::Confirm& confirm) {
    const auto asking = [&](Phrase title, Phrase yes) {
        return QuestionText{title(), words::risk(confirm.risk)(), yes(), questions.cancel()};
    };
    if (app::table_command<app::command::Resign>(confirm.step) != nullptr) {
        return asking(questions.resign, questions.yes_resign);
    }
    if (app::table_command<app::command::NewGame>(confirm.step) != nullptr) {
        return asking(
            confirm.risk == app::Risk::result_unseen ? questions.new_game : questions.abandon,
            questions.yes_new_game);
    }
    if (confirm.risk == app::Risk::game_drawn) {
        return asking(questions.agree_draw, questions.yes_draw);
    }
    if (confirm.risk == app::Risk::scores_lost) {
        return asking(questions.reset_scores, questions.yes_reset);
    }
    const bool quits = std::holds_alternative<app::command::Quit>(confirm.step);
    return asking(questions.leave, quits ? questions.yes_quit : questions.yes_leave);
}

QuestionText wording(const app::question::Continue& offer) {
    const app::Session& session = offer.offered().session;
    std::string detail =
        session.online ? seat_in(questions.saved_seat, session.online->ticket) : "";
    if (session.match) {
        detail = then(detail, match_in(questions.saved_game, *session.match));
    }
    if (session.has_opponent()) {
        detail = then(detail, questions.declining_ends_it());
    }
    return {offer.index == 0 ? questions.continue_last() : questions.continue_this(), detail,
            session.online ? questions.yes_rejoin() : questions.yes_continue(),
            questions.start_afresh()};
}

QuestionText wording(const app::question::WatchInstead& offer) {
    return {questions.room_full(), questions.watch_instead({{"room", offer.room.text()}}),
            questions.yes_watch(), questions.not_now()};
}

QuestionText wording(const app::question::NoRelay& /*question*/) {
    return {questions.no_relay(), questions.host_here(), questions.yes_host_here(),
            questions.cancel()};
}

QuestionText wording(const app::question::Invitation& invitation) {
    return {questions.invited(),
            invitation.is_open_elsewhere ? questions.open_elsewhere()
                                         : questions.invited_to({{"room", invitation.room.text()}}),
            questions.yes_join(), questions.not_now()};
}

}  // namespace

QuestionText wording_of(const app::Question& question) {
    return std::visit([](const auto& kind) { return wording(kind); }, question);
}

std::string label_of(const app::Session& session) {
    return session.online ? seat_in(questions.rejoin_entry, session.online->ticket)
                          : match_in(questions.continue_entry, *session.match);
}

}  // namespace noughts::text
