// Games that wait, played by visits of the real terminal game.

#include <list>

#include "common/record/record.hpp"
#include "tests/support/cli.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

class Correspondent {
public:
    std::string visit(const std::string& arguments, std::string_view input = {}) const {
        const Finished visit =
            run_to_end(cli(arguments, {"--save", home_ / "game.json"}), input, living_in(home_));
        EXPECT_EQ(visit.code, 0) << visit.errors;
        return visit.output + visit.errors;
    }

    ParsedJson listed() const {
        return ParsedJson::parse(run_to_end(cli("games --json"), {}, living_in(home_)).output)
            .at("games")
            .at(0);
    }
    std::string moves() const { return saved_moves(home_ / "game.json"); }
    Game game() const { return native::load_record(home_ / "game.json").value().game; }

private:
    TempFolder home_;
};

class ByVisits : public testing::Test {
protected:
    void invite(const std::string& relay, std::string_view flags, std::string_view input = {}) {
        host.visit(fmt::format("host --wait on --relay {} {}", relay, flags), input);
        room = host.listed().at("room");
        guest.visit(fmt::format("join {} --wait on --relay {}", room, relay));
    }

    std::string visit(const Correspondent& player, std::string_view input = {}) const {
        return player.visit("resume " + room, input);
    }

    TempFolder folder;
    Correspondent host;
    Correspondent guest;
    std::string room;
};

class EachGameByVisits : public ByVisits, public testing::WithParamInterface<const char*> {};

TEST_P(EachGameByVisits, IsFinishedAndPlayedAgainThroughARelayThatIsKilled) {
    RelayProcess relay{{"--store", folder / "letters.sqlite", "--max-claims", "0"}};
    invite(relay.url(), GetParam());
    Random random{1};
    for (int turn = 0;
         turn < 200 && !(host.game().position().is_over() && host.moves() == guest.moves());
         ++turn) {
        const Correspondent& player = turn % 2 == 0 ? host : guest;
        visit(player);
        if (const Position position = player.game().position();
            position.turn() == (turn % 2 == 0 ? Side::x : Side::o) && !position.awaits_roll()) {
            const MoveList moves = position.legal_moves();
            visit(player, to_string(moves[random.below(moves.size())]) + '\n');
        }
        if (turn == 2) {
            relay.kill();
            relay.start();
        }
    }
    ASSERT_TRUE(guest.game().position().is_over()) << guest.moves();
    visit(guest, "rematch\n");
    EXPECT_THAT(visit(host, "y\n"), HasSubstr("asks for a rematch"));
    visit(guest);
    EXPECT_EQ(guest.moves(), "");
}

INSTANTIATE_TEST_SUITE_P(All, EachGameByVisits,
                         testing::Values("--game 3x3", "--game 4x4", "--game mnk",
                                         "--game ultimate", "--game times-two"));

TEST_F(ByVisits, TheListSaysWhoseTurnItIsAndAMoveOutOfTurnIsNotPlayed) {
    const RelayProcess relay;
    invite(relay.url(), "--name Blue", "b2\n");
    EXPECT_EQ(guest.listed().at("opponent"), "Blue");
    EXPECT_EQ(guest.listed().at("your_turn"), true);
    EXPECT_THAT(visit(guest, "a1\nc1\n"), HasSubstr(R"("c1" was not played)"));
    EXPECT_EQ(guest.listed().at("your_turn"), false);
    EXPECT_EQ(host.listed().at("your_turn"), true);
}

TEST_F(ByVisits, AStaleLetterDoesNothingAfterAFailoverAndBack) {
    std::list<RelayProcess> relays;
    Strings environment;
    for (int number = 1; number <= 3; ++number) {
        relays.emplace_back(Strings{"--store", folder / fmt::format("{}.sqlite", number)});
        environment.push_back(
            fmt::format("NOUGHTS_RELAY_{}=127.0.0.1:{}", number, relays.back().port()));
    }
    const net::Port port = free_port();
    std::optional<ProxyProcess> proxy{std::in_place, in_source("deploy/haproxy.cfg"), port,
                                      environment};
    invite(fmt::format("127.0.0.1:{}", port), "", "b1\n");
    visit(guest, "a2\n");
    RelayProcess& first = *std::ranges::find_if(
        relays, [](const RelayProcess& relay) { return relay.metric("kept_rooms") == 1; });

    first.kill();
    visit(guest);
    visit(host, "b2\n");
    visit(guest, "c2\n");
    // A new proxy has no memory of the move, so the room goes back to its first relay.
    first.start();
    proxy.emplace(in_source("deploy/haproxy.cfg"), port, environment);
    visit(host);
    EXPECT_EQ(host.moves(), "b1 a2 b2");
    EXPECT_THAT(visit(guest), testing::Not(HasSubstr("differs")));
    EXPECT_EQ(guest.moves(), "b1 a2 b2 c2");
    visit(host, "b3\n");
    visit(guest);
    EXPECT_EQ(guest.moves(), "b1 a2 b2 c2 b3");
    EXPECT_GT(first.metric("kept_bytes"), 0);
}

}  // namespace
}  // namespace noughts::test
