#include "common/match/guest.hpp"
#include "common/match/host.hpp"
#include "tests/fuzz/fuzz.hpp"

// Whatever either end is told, its match must stay one that a snapshot can carry.
void noughts::fuzz::try_input(std::string_view text) {
    const Match opening = Dice{1}.first_match({.starter = Starter::o});
    Host host{Referee{opening, Dice{1}}};
    Guest guest{opening, std::nullopt};
    for (Peer* end : std::initializer_list<Peer*>{&host, &guest}) {
        std::ignore = end->receive(text);
        require_showable(end->take_remark().value_or(""));
        require(
            std::get<peer::Snapshot>(peer::read(peer::write(peer::Snapshot{*end->match()})).value())
                .match == *end->match());
    }
}
