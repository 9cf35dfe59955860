#include "client/text/match.hpp"

#include <fmt/format.h>

#include "client/text/words/chat.hpp"
#include "client/text/words/match.hpp"

namespace noughts::text {

std::string time_on(const app::ClockView& clock, Side side) {
    const std::chrono::hh_mm_ss time{clock.left[side]};
    if (time.hours().count() > 0) {
        return fmt::format("{}:{:02}:{:02}", time.hours().count(), time.minutes().count(),
                           time.seconds().count());
    }
    const std::string whole =
        fmt::format("{}:{:02}", time.minutes().count(), time.seconds().count());
    return clock.left[side] < app::ClockView::tenths_below
               ? fmt::format("{}.{}", whole, time.subseconds().count() / 100)
               : whole;
}

std::string standing(const Match& match) {
    if (match.settings.first_to == 0) {
        return {};
    }
    return words::match.standing(
        {{"number", match.game_number()}, {"wins", match.settings.first_to}});
}

std::string match_result(const app::TableView& table) {
    const Match& match = table.match;
    const auto winner = match.winner();
    if (!winner) {
        return {};
    }
    return (winner == table.own_side ? words::match.you_win_match : words::match.wins_match)(
        {{"side", name_or_letter(match.names, *winner)},
         {"won", match.scores[win_for(*winner)]},
         {"lost", match.scores[win_for(opponent(*winner))]}});
}

std::string name_or_letter(const PerSide<PlayerName>& names, Side side) {
    // Nobody gets to pass for the reader, or for the other player.
    const std::string name = lower_case(names[side].text());
    const bool misleads = name == lower_case(words::chat.you()) ||
                          name == name_of(opponent(side)) || names[side] == names[opponent(side)];
    return name.empty() || misleads ? std::string{letter(side)} : names[side].text();
}

}  // namespace noughts::text
