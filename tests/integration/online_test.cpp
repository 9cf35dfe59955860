// Whole games between real processes, and what they survive.

#include <csignal>

#include "client/net/websocket_transport.hpp"
#include "client/platform/system.hpp"
#include "tests/support/cli.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

// Both players are one user, which is how most people first try online play.
class Online : public testing::Test {
protected:
    void start(std::optional<Process>& player, std::string_view arguments, const char* record) {
        player.emplace(cli(arguments, {"--save", home / record}), living_in(home));
    }

    void open_room(const std::string& how) {
        start(host, "host " + how, "host.json");
        invite = host->line_after("Invite: ");
    }

    void join_and_play_two_moves() {
        start(guest, "join " + invite, "guest.json");
        host->type("b1\n");
        guest->type("a2\n");
        ASSERT_TRUE(host->says("O played a2") && guest->says("O played a2"));
    }

    void expect_the_game_to_finish() {
        host->type("b2\nb3\n");
        guest->type("c2\n");
        EXPECT_EQ(host->exit_code(), 0) << host->errors();
        EXPECT_EQ(guest->exit_code(), 0) << guest->errors();
        EXPECT_EQ(saved_moves(home / "host.json"), "b1 a2 b2 c2 b3");
        EXPECT_EQ(read_text(home / "guest.json"), read_text(home / "host.json"));
    }

    TempFolder home;
    RelayProcess relay;
    std::string through_relay = "--relay " + relay.url();
    std::string invite;
    std::optional<Process> host;
    std::optional<Process> guest;
};

TEST_F(Online, EveryGameEndsWithOneRecordOnBothSides) {
    for (const std::string_view game : names_of<GameKind>) {
        open_room(fmt::format("{} --game {} --stars random --computer x --level easy",
                              through_relay, game));
        start(guest,
              fmt::format("join {} {} --computer o --level easy",
                          lower_case(host->line_after("Room code: ")), through_relay),
              "guest.json");
        EXPECT_TRUE(eventually([&] {
            return !host->output().empty() && !guest->output().empty() && !host->is_running() &&
                   !guest->is_running();
        }));
        EXPECT_EQ(host->exit_code() + guest->exit_code(), 0);
        EXPECT_TRUE(native::load_record(home / "guest.json").value().game.position().is_over());
        EXPECT_EQ(read_text(home / "guest.json"), read_text(home / "host.json"));
    }
}

TEST_F(Online, EachFailureToJoinHasItsOwnMessage) {
    const SeatedPair full = relay.seat_a_pair();
    for (const auto& [arguments, message] :
         {std::pair{"K7QF2M " + through_relay, "no room K7QF2M"},
          {full.room + " " + through_relay, "is full"},
          {fmt::format("K7QF2M --relay 127.0.0.1:{}", free_port()), "cannot reach the relay"},
          {"oops " + through_relay, "not a room code"}}) {
        const auto result = run_to_end(cli("join " + arguments));
        EXPECT_EQ(result.code, 1);
        EXPECT_THAT(split(result.errors, '\n'), ElementsAre(HasSubstr(message)));
    }
}

TEST_F(Online, AnotherProtocolVersionIsAClearError) {
    open_room(through_relay);
    WsClient newer = relay.greet(join_hello(host->line_after("Room code: ")));
    newer.send(R"({"type":"hello","version":2})");
    EXPECT_EQ(host->exit_code(), 1);
    EXPECT_THAT(host->errors(), HasSubstr("you need to update"));
    newer.receive();
    EXPECT_EQ(newer.receive("type"), "snapshot") << "so that the other end can tell too";
}

TEST_F(Online, AGameOutlivesAKilledRelayAndItsSuccessor) {
    open_room(through_relay);
    join_and_play_two_moves();
    relay.kill();
    ASSERT_TRUE(host->says("Connection lost"));
    relay.start();
    ASSERT_TRUE(eventually([&] { return relay.metric("connections") == 2; }));
    relay.process().signal(SIGTERM);
    ASSERT_EQ(relay.process().exit_code(), 0);
    relay.start();
    expect_the_game_to_finish();
}

TEST_F(Online, AWaitingHostKeepsItsCodeThroughARestart) {
    open_room(through_relay);
    relay.kill();
    relay.start();
    ASSERT_TRUE(eventually([&] { return relay.metric("rooms") == 1; }));
    join_and_play_two_moves();
    expect_the_game_to_finish();
}

TEST_F(Online, AKilledGuestRejoinsWithTheSameCommand) {
    open_room(through_relay);
    join_and_play_two_moves();
    guest.reset();
    EXPECT_TRUE(host->says("Your opponent is reconnecting"));
    start(guest, "join " + invite, "guest.json");
    expect_the_game_to_finish();
}

TEST_F(Online, AKilledHostResumes) {
    open_room(through_relay);
    join_and_play_two_moves();
    host.reset();
    EXPECT_TRUE(guest->says("seat is held for"));
    start(host, "resume", "host.json");
    expect_the_game_to_finish();
}

TEST_F(Online, AGameCanMoveToAnotherRelay) {
    open_room(through_relay);
    join_and_play_two_moves();
    const std::string room = host->line_after("Room code: ");
    relay.kill();
    for (Process* player : {&*host, &*guest}) {
        ASSERT_TRUE(player->says("Connection lost"));
        player->signal(SIGINT);
        ASSERT_TRUE(player->says("Your seat is saved"));
        ASSERT_EQ(player->exit_code(), 0);
    }
    const RelayProcess other;
    start(guest, fmt::format("join {} --relay {}", room, other.url()), "guest.json");
    ASSERT_TRUE(guest->says("O played a2"));
    start(host, "resume --relay " + other.url(), "host.json");
    ASSERT_TRUE(host->says("Connected to your opponent"));
    host.reset();
    start(host, "resume", "host.json");
    expect_the_game_to_finish();
}

TEST_F(Online, AnOpponentIsToldWhenASavedSeatIsDeclined) {
    open_room(through_relay);
    join_and_play_two_moves();
    guest.reset();
    Process next_start{cli(""), living_in(home, true)};
    ASSERT_TRUE(next_start.says("Online as O") && next_start.says("(y/n)"));
    next_start.type("n\n");
    EXPECT_TRUE(host->says("Your opponent left the game"));
}

TEST_F(Online, AGuestIsToldWhenAHostWithNoRelayDeclinesItsSeatAndExits) {
    for (const std::string& how : {through_relay, std::string{"--here --listen 127.0.0.1"}}) {
        open_room(how);
        join_and_play_two_moves();
        host.reset();
        Process next_start{cli("host"), living_in(home, true)};
        ASSERT_TRUE(next_start.says("Online as X"));
        next_start.type("n\n");
        ASSERT_TRUE(next_start.says("Host on this computer"));
        next_start.type("n\n");
        EXPECT_EQ(next_start.exit_code(), 2);
        // A relay inside the game went with the host, so that guest is not there for the forfeit.
        EXPECT_TRUE(
            guest->says(how == through_relay ? " by forfeit" : "Your opponent left the game"))
            << how;
        EXPECT_EQ(guest->exit_code(), 0);
        std::filesystem::remove_all(home / ".local/state");
    }
}

TEST_F(Online, ASeatThatCouldNotBeSavedIsNotCalledSaved) {
    write_text(home / ".local/state", "a file where the folder should be");
    open_room(through_relay);
    join_and_play_two_moves();
    host->signal(SIGTERM);
    EXPECT_EQ(host->exit_code(), 0);
    EXPECT_THAT(host->output(), Not(HasSubstr("is saved")));
    EXPECT_THAT(host->errors(), HasSubstr("could not be saved"));
}

TEST_F(Online, AnOfflineGameIsNotResumedOnARelay) {
    run_to_end(cli("play"), "b2\n", living_in(home));
    const auto result = run_to_end(cli("resume " + through_relay), "", living_in(home));
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(result.errors, HasSubstr("no saved online game"));
}

TEST_F(Online, AnOpponentWhoNeverComesBackIsAFailedConnection) {
    const RelayProcess impatient{{"--grace-seconds", "1"}};
    open_room("--relay " + impatient.url());
    join_and_play_two_moves();
    guest.reset();
    EXPECT_EQ(host->exit_code(), 1);
    EXPECT_THAT(host->errors(), HasSubstr("did not come back in time"));
}

TEST_F(Online, AFailedJoinWritesNoRecordAndStillReportsADamagedFile) {
    write_text(home / ".config/noughts/preferences.json", "{");
    EXPECT_THAT(run_to_end(cli("join K7QF2M"), "", living_in(home)).errors, HasSubstr("set aside"));
    start(guest, "join K7QF2M " + through_relay, "guest.json");
    EXPECT_EQ(guest->exit_code(), 1);
    EXPECT_FALSE(exists(home / "guest.json"));
}

TEST_F(Online, ATerminalThatGoesAwayKeepsItsSeat) {
    open_room(through_relay);
    host->type("b1\n");
    {
        // Under a shell, which gets the hang-up signal in the game's place.
        Process shell{Strings{"sh", "-c", R"(trap : HUP; "$0" "$@"; true)"} + cli("join " + invite),
                      living_in(home, true)};
        ASSERT_TRUE(shell.says("X played b1"));
        shell.close_input();
        shell.close_output();
        ASSERT_EQ(shell.exit_code(), 0);
    }
    start(guest, "resume", "guest.json");
    guest->type("a2\n");
    expect_the_game_to_finish();
}

TEST_F(Online, AKilledHostStartsItsOwnRelayAgainOnTheSamePort) {
    open_room("--here --listen 127.0.0.1");
    join_and_play_two_moves();
    host.reset();
    EXPECT_TRUE(guest->says("Connection lost"));
    start(host, "resume", "host.json");
    expect_the_game_to_finish();
}

TEST_F(Online, ASilentLinkIsNoticedAfterThirtySeconds) {
    const auto transport = net::make_websocket_transport({});
    Instant now{Seconds{1000}};
    const auto next_is = [&]<class Kind>(const Kind& /*kind*/) {
        const auto events = transport->poll(now);
        return !events.empty() && std::holds_alternative<Kind>(events.back());
    };
    transport->dial(*net::RelayAddress::parse(relay.url()), *RoomCode::parse("K7QF2M"));
    ASSERT_TRUE(eventually([&] { return next_is(net::Opened{}); }));
    transport->send(R"({"relay":"host"})");
    ASSERT_TRUE(eventually([&] { return next_is(net::Received{}); }));
    relay.process().signal(SIGSTOP);
    now += Seconds{29};
    EXPECT_FALSE(next_is(net::Closed{}));
    now += Seconds{1};
    EXPECT_TRUE(next_is(net::Closed{}));
}

}  // namespace
}  // namespace noughts::test
