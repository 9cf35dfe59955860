#include "common/match/match_json.hpp"

#include <nlohmann/json.hpp>

#include "common/record/record.hpp"
#include "common/record/settings_json.hpp"

namespace noughts {

Json request_json(Request request) {
    return {{"asker", name_of(request.asker)}, {"favour", name_of(request.favour)}};
}

Request read_request(const Fields& fields) {
    return {fields.choice<Side>("asker"), fields.choice<Favour>("favour")};
}

Json match_json(const Match& match) {
    Json scores;
    for (const Outcome outcome : values_of<Outcome>()) {
        scores[name_of(outcome)] = match.scores[outcome];
    }
    return {{"number", match.number},
            {"started_at", match.started_at},
            {"moved_at", match.moved_at},
            {"settings", settings_json(match.settings)},
            {"record", record_json(match.game)},
            {"scores", scores},
            {"game_counted", match.game_counted},
            {"request", match.request ? request_json(*match.request) : Json(nullptr)}};
}

Match read_match(const Fields& fields) {
    Match match{.settings = read_settings(fields.object("settings")),
                .game = read_game(fields.object("record"))};
    if (!fits(match.game.setup(), match.settings)) {
        throw BadData("the game does not follow its settings");
    }
    for (const Outcome outcome : values_of<Outcome>()) {
        match.scores[outcome] = fields.object("scores").integer(name_of(outcome), count_range);
    }
    match.game_counted = fields.flag("game_counted", false);
    if (const auto outcome = match.position().outcome();
        match.game_counted && (!outcome || match.scores[*outcome] == 0)) {
        throw BadData("the scores do not agree with the game");
    }
    if (fields.has("request")) {
        const Request request = read_request(fields.object("request"));
        if (const auto allowed = match.check(request.asker, action::Ask{request.favour});
            !allowed) {
            throw BadData("the request cannot stand: {}", allowed.error().message);
        }
        match.request = request;
    }
    match.number = fields.integer("number", count_range);
    match.moved_at = fields.integer("moved_at", {0, match.number});
    match.started_at = fields.integer("started_at", {0, match.moved_at});
    return match;
}

}  // namespace noughts
