#include <csignal>

#include "tests/support/playing.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

TEST(Relay, PairsTwoPlayersByACodeHoweverItIsTyped) {
    const RelayProcess relay;
    WsClient host =
        relay.greet(R"( { "version": 1, "extra": [], "room": "K7QF2M", "relay": "host" })");
    EXPECT_THAT(
        host.receive(),
        testing::MatchesRegex(R"(\{"relay":"hosted","room":"K7QF2M","key":"[0-9a-f]{32}"\})"));
    EXPECT_EQ(relay.greet(join_hello(" k7q-f2m")).receive("peer"), "here");
    EXPECT_EQ(host.receive(), R"({"relay":"peer_joined"})");
}

TEST(Relay, ForwardsTextAndBinaryByteForByteAndInOrder) {
    const RelayProcess relay;
    auto [host, guest, room, key] = relay.seat_a_pair();
    const Strings texts{"",
                        "not JSON",
                        R"( {"relay":"leave"})",
                        std::string(256, 'a'),
                        std::string(257, 'b'),
                        std::string(65'536, 'c')};
    for (const std::string& text : texts) {
        host.send(text);
    }
    for (const std::string& text : texts) {
        EXPECT_EQ(guest.receive(), text);
        EXPECT_TRUE(guest.got_text());
    }
    const std::string binary{"{\"relay\":\0\xFF", 11};
    guest.send(binary, false);
    EXPECT_EQ(host.receive(), binary);
    EXPECT_FALSE(host.got_text());
}

TEST(Relay, APeerCannotForgeANotice) {
    const RelayProcess relay;
    auto [host, guest, room, key] = relay.seat_a_pair();
    guest.send(R"({"relay":"peer_left"})");
    guest.send("after");
    EXPECT_EQ(host.receive(), "after");
}

TEST(Relay, LeavingClosesTheRoom) {
    const RelayProcess relay;
    auto [host, guest, room, key] = relay.seat_a_pair();
    guest.send(R"({"relay":"leave"})");
    EXPECT_EQ(host.receive(), R"({"relay":"peer_left"})");
    EXPECT_EQ(host.receive(), "closed 1000");
    EXPECT_EQ(relay.greet(join_hello(room)).receive("code"), "no_such_room");
}

TEST(Relay, ADroppedPlayerResumesAndGetsNothingFromTheGap) {
    const RelayProcess relay;
    auto [host, guest, room, key] = relay.seat_a_pair();
    guest.drop();
    EXPECT_EQ(host.receive(), R"({"relay":"peer_away","grace_seconds":300})");
    host.send("lost");
    guest = relay.greet(resume_hello(room, key, "guest"));
    EXPECT_EQ(guest.receive("peer"), "here");
    EXPECT_EQ(host.receive("relay"), "peer_back");
    host.send("found");
    EXPECT_EQ(guest.receive(), "found");
}

TEST(Relay, ASeatIsGivenUpAfterTheGraceTime) {
    const RelayProcess relay{{"--grace-seconds", "1"}};
    auto [host, guest, room, key] = relay.seat_a_pair();
    host.drop();
    EXPECT_EQ(guest.receive("relay"), "peer_away");
    EXPECT_EQ(guest.receive("relay"), "peer_left");
}

TEST(Relay, AnUnusualGraceTimeComesWithEverySeat) {
    const RelayProcess relay{{"--grace-seconds", "900"}};
    WsClient host = relay.greet(R"({"relay":"host","room":"K7QF2M"})");
    const auto has_grace = HasSubstr(R"("grace_seconds":900)");
    EXPECT_THAT(host.receive(), has_grace);
    EXPECT_THAT(relay.greet(join_hello("K7QF2M")).receive(), has_grace);
    EXPECT_THAT(relay.greet(resume_hello("CDFHJK", std::string(32, 'a'), "guest")).receive(),
                has_grace);
}

TEST(Relay, AWrongFirstMessageIsAnErrorAndThenAClose) {
    const RelayProcess relay;
    for (const auto& [hello, code] :
         {std::pair{"hello", "bad_request"},
          {R"({"relay":"join","room":7})", "bad_request"},
          {R"({"relay":"join","room":"K7QF2M","token":"x"})", "bad_request"},
          {R"({"relay":"host","version":2})", "bad_version"}}) {
        WsClient client = relay.greet(hello);
        EXPECT_EQ(client.receive("code"), code);
        EXPECT_EQ(client.receive(), "closed 1000");
    }
}

TEST(Relay, ServesHealthAndMetricsWhichCanBeHidden) {
    const RelayProcess open;
    const SeatedPair pair = open.seat_a_pair();
    EXPECT_THAT(http_get(open.port(), "/healthz"), testing::StartsWith("HTTP/1.1 200"));
    EXPECT_EQ(open.metric("connections"), 2);
    const RelayProcess guarded{{"--metrics-token", "secret"}};
    EXPECT_THAT(http_get(guarded.port(), "/metrics", "Authorization: Bearer secre\r\n"),
                testing::StartsWith("HTTP/1.1 401"));
    EXPECT_THAT(http_get(guarded.port(), "/metrics", "Authorization: Bearer secret\r\n"),
                HasSubstr("noughts_rooms 0"));
    EXPECT_THAT(http_get(RelayProcess{{"--metrics", "off"}}.port(), "/metrics"),
                testing::StartsWith("HTTP/1.1 404"));
}

TEST(Relay, KeepsToHttpInItsSchemesAndItsUpgradeAnswer) {
    const RelayProcess relay{{"--metrics-token", "Secret", "--web-root", ""}};
    EXPECT_THAT(http_get(relay.port(), "/metrics", "Authorization: bearer Secret\r\n"),
                testing::StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(http_get(relay.port(), "/metrics", "Authorization: bearer secret\r\n"),
                testing::StartsWith("HTTP/1.1 401"));
    EXPECT_THAT(http_get(relay.port(), "/"), HasSubstr("\r\nUpgrade: websocket\r\n"));
}

TEST(Relay, ChecksItsOwnHealth) {
    RelayProcess relay;
    const Launch launch{{fmt::format("PORT={}", relay.port())}};
    EXPECT_EQ(run_to_end({built("noughts-relay"), "--healthcheck"}, "", launch).code, 0);
    relay.kill();
    EXPECT_EQ(run_to_end({built("noughts-relay"), "--healthcheck"}, "", launch).code, 1);
}

TEST(Relay, ASignalTellsEveryoneAndEndsItCleanly) {
    for (const int signal : {SIGTERM, SIGINT}) {
        RelayProcess relay;
        auto [host, never_answers, room, key] = relay.seat_a_pair();
        const RawSocket never_speaks{relay.port()};
        relay.process().signal(signal);
        EXPECT_EQ(host.receive("code"), "shutting_down");
        EXPECT_FALSE(RawSocket{relay.port()}.is_connected());
        EXPECT_EQ(relay.process().exit_code(), 0);
        EXPECT_EQ(never_answers.receive("code"), "shutting_down");
    }
}

TEST(Relay, ItsLogHasNoKeysNoPayloadsAndNoForgedLines) {
    RelayProcess relay{{"--address-header", "X-Real-IP"}};
    auto [host, guest, room, key] = relay.seat_a_pair();
    host.send("FORGED");
    guest.receive();
    relay.greet(R"({"relay":"x\nFORGED"})", {{"X-Real-IP", "FORGED"}}).receive();
    relay.greet(resume_hello(room, key, "guest")).receive();
    const std::string log = relay.process().errors();
    EXPECT_THAT(log, testing::AllOf(HasSubstr("join room=" + room), Not(HasSubstr(key)),
                                    Not(HasSubstr("FORGED"))));
}

TEST(Relay, AWrongCallOrABusyPortIsOneLine) {
    const RelayProcess relay;
    const auto busy = run_to_end({built("noughts-relay"), "--port", std::to_string(relay.port())});
    EXPECT_EQ(busy.code, 1);
    EXPECT_THAT(split(busy.errors, '\n'), ElementsAre(HasSubstr("already in use")));
    EXPECT_EQ(run_to_end({built("noughts-relay"), "--listen", "nowhere"}).code, 2);
    EXPECT_THAT(run_to_end({built("noughts-relay"), "--address-header", "X-Real-IP:"}).errors,
                HasSubstr("must be one header's name"));
    const auto from_environment =
        run_to_end({built("noughts-relay"), "--port", "0"}, "", {{"NOUGHTS_MAX_RATE=fast"}});
    EXPECT_EQ(from_environment.code, 2);
    EXPECT_THAT(from_environment.errors, HasSubstr("--max-rate"));
    const auto bad_port = run_to_end({built("noughts-relay")}, "", {{"PORT=80a"}});
    EXPECT_EQ(bad_port.code, 2);
    EXPECT_THAT(bad_port.errors, HasSubstr("80a"));
}

}  // namespace
}  // namespace noughts::test
