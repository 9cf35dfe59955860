#include "client/gui/screens/table_words.hpp"

#include "client/gui/board/board_area.hpp"
#include "client/text/causes.hpp"
#include "client/text/games.hpp"
#include "client/text/match.hpp"
#include "client/text/status.hpp"
#include "client/text/words/online.hpp"
#include "client/text/words/waiting.hpp"
#include "client/text/words/watching.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

std::string connection_in_a_word(const app::TableView& table) {
    const app::RoomView& room = *table.room;
    if (room.state == net::LinkState::together) {
        return table.is_watching() ? words::watching.watching() : words::window.connected();
    }
    if (!room.waits) {
        return words::window.reconnecting();
    }
    return room.state == net::LinkState::peer_away ? words::waiting.away()
                                                   : words::waiting.offline();
}

}  // namespace

std::string urgent_words(const app::AppView& view) {
    const app::TableView& table = view.table;
    if (!view.notices.empty()) {
        return text::sentences_for(view.notices);
    }
    const bool is_apart = table.waits_for_absent_opponent();
    if (table.match.request && !table.allows.answer && !table.has_outage()) {
        return text::then(text::request_status(table),
                          is_apart ? text::connection_status(table) : "");
    }
    const bool is_undelivered =
        is_apart && (table.room->delivery == net::Delivery::refused || table.room->trouble);
    return table.has_outage() || is_undelivered ? text::connection_status(table) : "";
}

std::string quiet_words(const app::TableView& table, bool is_brief) {
    const Game& game = table.match.game;
    const bool has_just_moved =
        table.waits_for_absent_opponent() && !table.awaits_move() && !table.position().is_over();
    if ((table.room && !table.has_opponent() && !table.awaits_move()) || has_just_moved) {
        return text::connection_status(table);
    }
    if (table.room && table.room->has_older_rules && !game.have_both_played() && !table.news) {
        return words::online.older_rules();
    }
    if (std::string latest = text::latest(table); !latest.empty()) {
        return latest;
    }
    const std::string arrows = has_arrows(game.setup()) ? words::window.about_arrows() : "";
    return is_brief && !arrows.empty() ? arrows
                                       : text::then(text::rules_in_force(game.setup()), arrows);
}

std::vector<TopBar::Note> notes_on(const app::TableView& table) {
    const Settings& settings = table.match.settings;
    std::vector<TopBar::Note> notes;
    if (const int draws = table.scores[Outcome::draw]; draws > 0) {
        notes.push_back({"score-draw", words::window.drawn(draws)});
    }
    if (settings.clock) {
        notes.push_back({"game-clock", to_string(*settings.clock)});
    }
    if (settings.first_to != 0) {
        notes.push_back({"game-summary", words::window.first_to({{"wins", settings.first_to}}),
                         text::standing(table.match)});
    }
    if (table.room && table.room->watchers > 0) {
        notes.push_back({"watchers", words::watching.watcher_count(table.room->watchers)});
    }
    if (table.has_opponent()) {
        notes.push_back({"connection", connection_in_a_word(table)});
    } else if (table.waits()) {
        notes.push_back({"game-clock", words::window.any_time()});
    }
    return notes;
}

}  // namespace noughts::gui
