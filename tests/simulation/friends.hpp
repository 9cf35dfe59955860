#pragma once

#include <set>

#include "client/text/questions.hpp"
#include "client/text/status.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/network.hpp"

namespace noughts::test {

// Two people with a phone each, who come and go.
class Friends {
public:
    explicit Friends(Seed seed = 1)
        : network(seed), host(seed + 1, dial()), guest(seed + 2, dial()) {}

    static app::Options usual(app::Opening opening) {
        return {.opening = opening,
                .waits_by_default = true,
                .visits_games = true,
                .relay = "localhost",
                .asks_questions = false};
    }

    void pass(Duration time) {
        constexpr Milliseconds step{100};
        for (; time > Duration{}; time -= step) {
            advance(step);
            for (Machine* machine : {&host, &guest}) {
                if (machine->is_running()) {
                    machine->app().tick(network.now());
                    after_tick(*machine);
                }
            }
        }
    }

    // With both phones put away.
    void sleep(Duration time) {
        host.kill();
        guest.kill();
        pass(Seconds{1});
        advance(time);
    }

    void invite(const Settings& settings = {}) {
        app::Options options = usual(app::Opening::host);
        options.settings = settings;
        options.chooses_game = true;
        host.start(options, network.now());
        pass(Seconds{2});
        link = host.table().room->invite;
    }

    void join() {
        app::Options options = usual(app::Opening::join);
        options.code_or_invite = link;
        guest.start(options, network.now());
        pass(Seconds{2});
    }

    void come_back(Machine& player) {
        app::Options options = usual(app::Opening::resume);
        options.code_or_invite = link;
        player.start(options, network.now());
        pass(Seconds{2});
    }

    void play(Machine& player, std::string_view moves) {
        for (const std::string& move : split(moves)) {
            EXPECT_TRUE(player.app().perform(app::command::Play{*parse_move(move)})) << move;
        }
        pass(Seconds{1});
    }

    // The moves of each game that was played to an end, in any order.
    static std::multiset<std::string> results_of(const Machine& player) {
        std::multiset<std::string> games;
        for (const std::string& file : player.files_in(app::Folder::records)) {
            if (const Game game = read_record(file).value(); game.position().is_over()) {
                games.insert(moves_of(game));
            }
        }
        return games;
    }

    Network network;
    Machine host;
    Machine guest;
    std::string link;
    std::function<void(Machine&)> after_tick = [](Machine& /*player*/) {};

private:
    Machine::Dial dial() {
        return [this] { return network.make_transport(); };
    }

    void advance(Duration time) {
        network.pass(time);
        for (Machine* machine : {&host, &guest}) {
            machine->wall_clock += std::chrono::duration_cast<app::WallTime::duration>(time);
        }
    }
};

}  // namespace noughts::test
