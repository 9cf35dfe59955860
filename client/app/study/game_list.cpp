#include "client/app/study/game_list.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

namespace noughts::app {

std::vector<Autosave> GameList::saved_in(const Archive& archive) {
    std::vector<Autosave> saved = archive.waiting_games();
    std::ranges::remove_copy_if(archive.autosaves(Wanted::any), std::back_inserter(saved),
                                &Session::waits, &Autosave::session);
    return saved;
}

GameList GameList::of(const Archive& archive) {
    GameList list{.autosaves = saved_in(archive),
                  .unread = archive.records().list(),
                  .folder = archive.records().folder()};
    list.read_more(archive.records());
    return list;
}

void GameList::read_more(const Records& records) {
    constexpr std::ptrdiff_t at_a_time = 100;
    const auto end = unread.begin() + std::min(at_a_time, std::ssize(unread));
    for (const RecordEntry& file : std::span{unread.begin(), end}) {
        entries.push_back({file, records.load(file.name)});
    }
    unread.erase(unread.begin(), end);
}

std::vector<Tally> GameList::tallies() const {
    std::map<std::pair<std::optional<Level>, std::string>, Tally> by_opponent;
    for (const auto& [file, record] : entries) {
        if (!record || !record->details.own_side || !record->game.position().is_over() ||
            record->game.setup().start || record->details.played_from > 0) {
            continue;
        }
        const Side own = *record->details.own_side;
        const auto level = record->details.computer[opponent(own)];
        const PlayerName name = level ? PlayerName{} : record->details.players[opponent(own)];
        const auto winner = winner_of(record->game.position().outcome());
        Tally& tally =
            by_opponent.try_emplace({level, name.text()}, Tally{level, name}).first->second;
        tally.wins += winner == own ? 1 : 0;
        tally.draws += winner ? 0 : 1;
        tally.losses += winner == opponent(own) ? 1 : 0;
    }
    std::vector<Tally> all;
    all.reserve(by_opponent.size());
    for (const auto& [key, tally] : by_opponent) {
        all.push_back(tally);
    }
    std::ranges::sort(all, {}, [](const Tally& one) {
        return std::tuple{-(one.wins + one.draws + one.losses), one.level, one.name.text()};
    });
    return all;
}

}  // namespace noughts::app
