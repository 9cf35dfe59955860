#pragma once

#include <optional>

#include "client/app/storage/session.hpp"
#include "client/app/tables/news.hpp"

namespace noughts::app {

// What has happened at an online table that its player should know, and when the game last changed.
class Chronicle {
public:
    explicit Chronicle(const OnlineSeat& seat);

    // True if `match` has changed. `follows` is false if it did not come from the last by the
    // rules.
    bool note(const Match& match, const Chat& chat, bool follows, WallTime now);
    // Call when the player can have seen the table, if they are looking at it.
    void note_shown();
    void look_away() { is_in_view_ = false; }

    const std::optional<News>& news() const { return news_; }
    WallTime moved_at() const { return moved_at_; }
    void write_to(OnlineSeat& seat) const;

private:
    Role role_;
    std::optional<Match> noted_;
    int lines_heard_;
    std::optional<News> news_;
    // Of a game that has ended since the table was last shown.
    std::optional<Outcome> unshown_result_;
    WallTime moved_at_;
    bool has_news_;
    bool is_in_view_ = true;
};

}  // namespace noughts::app
