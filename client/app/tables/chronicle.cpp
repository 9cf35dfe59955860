#include "client/app/tables/chronicle.hpp"

namespace noughts::app {

Chronicle::Chronicle(const OnlineSeat& seat)
    : role_(seat.ticket.role),
      lines_heard_(seat.peer_info.chat.count[opponent(side_of(role_))]),
      moved_at_(seat.moved_at),
      has_news_(seat.has_news) {
    if (seat.missed_result) {
        news_ = {News::Kind::missed_result, *seat.missed_result, {}, seat.missed_match};
    }
}

bool Chronicle::note(const Match& match, const Chat& chat, bool follows, WallTime now) {
    const int lines = chat.count[opponent(side_of(role_))];
    has_news_ = std::exchange(lines_heard_, lines) < lines || has_news_;
    const std::optional<Match> before = std::exchange(noted_, match);
    const bool has_moved =
        before && (before->game != match.game || before->started_at != match.started_at);
    if (has_moved || moved_at_ == WallTime{}) {
        moved_at_ = std::chrono::ceil<std::chrono::hours>(now);
    }
    if (!before ||
        (!has_moved && before->request == match.request && before->scores == match.scores)) {
        return before != match;
    }
    has_news_ = true;
    const bool is_new_game = before->started_at != match.started_at;
    // A player whose game ended out of sight must still be told of that.
    const bool still_missed =
        news_ && news_->kind == News::Kind::missed_result && !is_new_game && !is_in_view_;
    if (!still_missed) {
        news_ = follows ? news_of(*before, match, role_) : std::nullopt;
    }
    const bool tells_result = news_ && news_->kind == News::Kind::host_forfeited;
    if (is_new_game && unshown_result_ && role_ == Role::guest &&
        (!tells_result || before->winner())) {
        news_ = {News::Kind::missed_result,
                 *unshown_result_,
                 {},
                 before->winner() ? std::optional{before->scores} : std::nullopt};
    }
    if (has_moved) {
        unshown_result_ = match.position().outcome();
    }
    return true;
}

void Chronicle::note_shown() {
    if (is_in_view_) {
        unshown_result_.reset();
        has_news_ = false;
    }
}

void Chronicle::write_to(OnlineSeat& seat) const {
    seat.moved_at = moved_at_;
    seat.has_news = has_news_ && !is_in_view_;
    if (news_ && news_->kind == News::Kind::missed_result) {
        seat.missed_result = news_->outcome;
        seat.missed_match = news_->match;
    }
}

}  // namespace noughts::app
