#pragma once

#include <list>

#include "tests/simulation/machine.hpp"
#include "tests/simulation/network.hpp"

namespace noughts::test {

// Two players who mean to stay connected, and their watchers.
class GameNight : public testing::Test {
protected:
    static constexpr int hosts_wire = 0;
    static constexpr int guests_wire = 1;
    Machine& add_machine() {
        return machines.emplace_back(machines.size() + 1,
                                     [this, owner = static_cast<int>(machines.size())] {
                                         return network.make_transport(owner);
                                     });
    }

    bool runs_until(const std::function<bool()>& condition, Duration most = Seconds{20}) {
        for (const Instant end = network.now() + most; network.now() < end && !condition();) {
            network.pass(Milliseconds{10});
            for (Machine& machine : machines) {
                machine.wall_clock += Milliseconds{10};
            }
            for (Machine& machine : machines) {
                if (machine.is_running() && &machine != suspended) {
                    machine.app().tick(network.now());
                }
            }
        }
        return condition();
    }

    void pass(Duration time) {
        runs_until([] { return false; }, time);
    }

    void sit_down(const Settings& settings) {
        host.start({.opening = app::Opening::host,
                    .settings = settings,
                    .name = PlayerName{"Blue"},
                    .relay = "localhost"},
                   network.now());
        ASSERT_TRUE(runs_until([&] { return host.table().room->code.has_value(); }));
        invite = host.table().room->invite;
        guest.start(
            {.opening = app::Opening::join, .code_or_invite = invite, .name = PlayerName{"Orange"}},
            network.now());
        ASSERT_TRUE(
            runs_until([&] { return guest.table().match.names[Side::o].text() == "Orange"; }));
    }

    Machine& add_watcher() {
        Machine& watcher = add_machine();
        watcher.start({.opening = app::Opening::watch, .code_or_invite = invite}, network.now());
        return watcher;
    }

    void take_turns(std::string_view moves) {
        for (const std::string& move : split(moves)) {
            ASSERT_TRUE(runs_until(
                [&] { return host.table().awaits_move() || guest.table().awaits_move(); }));
            Machine& mover = host.table().awaits_move() ? host : guest;
            ASSERT_TRUE(mover.app().perform(app::command::Play{*parse_move(move)}));
        }
        ASSERT_TRUE(agree());
    }

    bool agree() {
        return runs_until(
            [&] { return host.table().match == guest.table().match && !guest.table().pending; });
    }

    static void insist(Machine& machine, const app::Command& step) {
        ASSERT_TRUE(machine.app().perform(step));
        ASSERT_TRUE(machine.view().question);
        ASSERT_TRUE(machine.app().reply(app::Reply::yes));
    }

    static Strings recorded(const Machine& machine) {
        Strings games;
        for (const std::string& file : machine.files_in(app::Folder::records)) {
            games.push_back(moves_of(read_record(file).value()));
        }
        return games;
    }

    Network network{1};
    std::list<Machine> machines;
    Machine& host = add_machine();
    Machine& guest = add_machine();
    std::string invite;
    const Machine* suspended = nullptr;
};

}  // namespace noughts::test
