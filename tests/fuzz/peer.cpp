#include "common/match/guest.hpp"
#include "common/match/host.hpp"
#include "common/match/watcher.hpp"
#include "tests/fuzz/fuzz.hpp"

// Whatever either end is told, its match must stay one that a snapshot can carry.
void noughts::fuzz::try_input(std::string_view text) {
    const Match opening = Dice{1}.first_match(
        {.starter = Starter::o, .clock = parse_time_control("1+1"), .first_to = 2});
    Host host{Referee{opening, Dice{1}}};
    Guest guest{opening, std::nullopt};
    Watcher watcher;
    watcher.receive(peer::write(peer::Snapshot{opening}));
    watcher.receive(text);
    for (Peer* end : std::initializer_list<Peer*>{&host, &guest}) {
        end->tick({}, true);
        std::ignore = end->receive(text);
        end->tick(Instant{Seconds{1}}, true);
        for (const ChatLine& line : end->info().chat.lines) {
            require_showable(line.text.text());
        }
        for (const PlayerName& name : end->match()->names.values) {
            require_showable(name.text());
        }
        require_showable(end->take_remark().value_or(""));
        require(
            std::get<peer::Snapshot>(peer::read(peer::write(peer::Snapshot{*end->match()})).value())
                .match == *end->match());
    }
}
