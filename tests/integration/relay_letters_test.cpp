#include <csignal>

#include "common/messages/letters.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

constexpr const char* kept = R"({"relay":"kept"})";
constexpr const char* not_kept = R"({"relay":"not_kept"})";

std::string with_letters(std::string hello) {
    return hello.insert(hello.size() - 1, R"(,"letters":true)");
}

std::string answer_to_keep(WsClient& client, const std::string& letter) {
    client.send(control::write(control::Keep{letter}));
    return client.receive();
}

// So that all that was sent before has come.
bool has_nothing_more(WsClient& client) {
    client.send(control::ping);
    return client.receive() == control::pong;
}

struct Invite {
    std::string room;
    std::string key;

    std::string resume(std::string_view seat) const {
        return with_letters(resume_hello(room, key, seat));
    }
};

// Opens a room, leaves a letter, and hangs up.
Invite leave_an_invite(const RelayProcess& relay, const std::string& letter,
                       const char* answer = kept, const Headers& headers = {}) {
    WsClient host = relay.greet(with_letters(R"({"relay":"host"})"), headers);
    const auto hosted = ParsedJson::parse(host.receive());
    EXPECT_EQ(answer_to_keep(host, letter), answer);
    return {hosted.at("room"), hosted.at("key")};
}

class RelayLetters : public testing::TestWithParam<bool> {
protected:
    Strings flags(std::string_view more = {}) const {
        return (GetParam() ? Strings{"--store", folder / "letters.sqlite"} : Strings{}) +
               split(more);
    }

    TempFolder folder;
};

TEST_P(RelayLetters, OutliveTheGraceTimeAndComeByteForByteToThoseWhoAsk) {
    const RelayProcess relay{flags("--grace-seconds 0")};
    const std::string letter{"é \"quoted\"\n\0 end", 17};
    const Invite invite = leave_an_invite(relay, letter);
    ASSERT_TRUE(eventually([&] { return relay.metric("rooms") == 0; }));
    EXPECT_EQ(
        relay.greet(fmt::format(R"({{"relay":"host","room":"{}"}})", invite.room)).receive("code"),
        "room_taken");

    WsClient guest = relay.greet(with_letters(join_hello(invite.room)));
    EXPECT_THAT(guest.receive(),
                testing::AllOf(HasSubstr(R"("peer":"away")"), HasSubstr(R"("keep_days":30)")));
    EXPECT_EQ(guest.receive(), letter);
    EXPECT_EQ(answer_to_keep(guest, "first"), kept);
    EXPECT_EQ(answer_to_keep(guest, "second"), kept);
    guest.drop();
    ASSERT_TRUE(eventually([&] { return relay.metric("rooms") == 0; }));
    EXPECT_EQ(relay.greet(join_hello(invite.room)).receive("code"), "room_full");

    WsClient older = relay.greet(resume_hello(invite.room, invite.key, "host"));
    EXPECT_THAT(older.receive(), testing::Not(HasSubstr("keep_days")));
    EXPECT_TRUE(has_nothing_more(older));
    WsClient host = relay.greet(invite.resume("host"));
    EXPECT_EQ(host.receive("relay"), "resumed");
    EXPECT_EQ(host.receive(), "second");
    EXPECT_TRUE(has_nothing_more(host));
    EXPECT_THAT(relay.greet(invite.resume("guest")).receive(), HasSubstr("resumed"));
}

TEST(RelayWatchers, AFullRoomSaysThatItTakesNoneToAClientThatKnowsLetters) {
    const RelayProcess relay;
    const auto [host, guest, room, key] = relay.seat_a_pair();
    EXPECT_THAT(relay.greet(fmt::format(R"({{"relay":"join","room":"{}","letters":true}})", room))
                    .receive(),
                HasSubstr(R"("watchers":false)"));
    EXPECT_THAT(relay.greet(join_hello(room)).receive(), testing::Not(HasSubstr("watchers")));
}

TEST_P(RelayLetters, TheLastWordOutlivesTheRoomAndItsCodeIsFreeAgain) {
    const RelayProcess relay{flags()};
    auto [host, guest, room, key] = relay.seat_a_pair();
    EXPECT_EQ(answer_to_keep(host, "I claim"), kept);
    host.send(control::leave);
    EXPECT_EQ(guest.receive("relay"), "peer_left");
    WsClient next = relay.greet(fmt::format(R"({{"relay":"host","room":"{}"}})", room));
    EXPECT_EQ(next.receive("relay"), "hosted");

    WsClient late = relay.greet(Invite{room, key}.resume("guest"));
    EXPECT_EQ(late.receive("relay"), "resumed");
    EXPECT_EQ(late.receive(), "I claim");
    EXPECT_EQ(late.receive("relay"), "peer_left");
    EXPECT_EQ(relay.greet(resume_hello(room, key, "guest")).receive("code"), "room_closed");
    EXPECT_TRUE(has_nothing_more(next));
}

TEST_P(RelayLetters, CannotForgeANotice) {
    const RelayProcess relay{flags()};
    for (const char* keep : {R"({"relay":"keep","text":"{\"relay\":\"peer_left\"}"})",
                             R"({"relay":"keep","text":1})"}) {
        SeatedPair pair = relay.seat_a_pair();
        pair.host.send(keep);
        EXPECT_EQ(pair.host.receive("code"), "bad_request");
    }
}

TEST_P(RelayLetters, AFloodMeetsItsOwnLimitsAndPushesOutNobody) {
    const RelayProcess relay{
        flags("--address-header X-Real-IP --max-kept-per-address 2 --max-kept-bytes-per-address "
              "100 --max-kept-rooms 4 --max-kept-bytes 150")};
    const auto from = [](int last) {
        return Headers{{"X-Real-IP", fmt::format("192.0.2.{}", last)}};
    };
    const Invite first = leave_an_invite(relay, "mine", kept, from(1));
    leave_an_invite(relay, std::string(101, 'x'), not_kept, from(2));
    leave_an_invite(relay, std::string(90, 'x'), kept, from(2));
    leave_an_invite(relay, "x", kept, from(2));
    leave_an_invite(relay, "x", not_kept, from(2));
    leave_an_invite(relay, std::string(50, 'x'), not_kept, from(3));
    leave_an_invite(relay, "x", kept, from(3));
    leave_an_invite(relay, "x", not_kept, from(4));
    for (const char* limit :
         {"kept_bytes_per_address", "kept_per_address", "kept_bytes", "kept_rooms"}) {
        EXPECT_EQ(relay.limit_hits(limit), 1) << limit;
    }
    WsClient guest = relay.greet(with_letters(join_hello(first.room)), from(5));
    guest.receive();
    EXPECT_EQ(guest.receive(), "mine");
    EXPECT_EQ(answer_to_keep(guest, std::string(50, 'x')), kept);
}

INSTANTIATE_TEST_SUITE_P(InMemoryAndStored, RelayLetters, testing::Bool());

TEST(RelayStore, NoLettersAreKeptForZeroDays) {
    leave_an_invite(RelayProcess{split("--keep-days 0")}, "letter", not_kept);
}

TEST(RelayStore, AKillLosesNothingThatWasKeptAndNoLetterIsLogged) {
    const TempFolder folder;
    RelayProcess relay{{"--store", folder / "letters.sqlite"}};
    const Invite invite = leave_an_invite(relay, "a private word");
    EXPECT_THAT(relay.process().errors(), testing::Not(HasSubstr("private")));
    relay.kill();
    relay.start();
    WsClient guest = relay.greet(with_letters(join_hello(invite.room)));
    // It does not wait for its seat.
    guest.send(control::write(control::Keep{"an answer"}));
    EXPECT_EQ(guest.receive("key"), invite.key);
    EXPECT_EQ(guest.receive(), "a private word");
    EXPECT_EQ(guest.receive(), kept);
    relay.kill();
    relay.start();
    EXPECT_EQ(relay.greet(join_hello(invite.room)).receive("code"), "room_full");
    WsClient host = relay.greet(invite.resume("host"));
    host.receive();
    EXPECT_EQ(host.receive(), "an answer");
}

TEST(RelayStore, AFullDiskGivesNotKeptAndPlayGoesOn) {
    const TempFolder folder;
    const RelayProcess relay{{"--store", folder / "letters.sqlite", "--log", "off"},
                             {"prlimit", "--fsize=50000"}};
    auto [host, guest, room, key] = relay.seat_a_pair();
    EXPECT_EQ(answer_to_keep(host, std::string(60'000, 'x')), not_kept);
    host.send("move");
    EXPECT_EQ(guest.receive(), "move");
    EXPECT_EQ(answer_to_keep(host, "short"), kept);
    EXPECT_EQ(relay.limit_hits("store"), 1);
}

TEST(RelayStore, OneThatIsDamagedNewerOrInUseStopsTheStartAndIsLeftAlone) {
    const TempFolder folder;
    const Path file = folder / "letters.sqlite";
    const auto complaint = [&] {
        const Finished start = run_to_end({built("noughts-relay"), "--port", "0", "--store", file});
        EXPECT_EQ(start.code, 1);
        EXPECT_THAT(start.errors, HasSubstr(file.string()));
        return start.errors;
    };
    {
        RelayProcess relay{{"--store", file}};
        leave_an_invite(relay, "letter");
        EXPECT_THAT(complaint(), HasSubstr("locked"));
        relay.process().signal(SIGTERM);
        ASSERT_EQ(relay.process().exit_code(), 0);
    }
    const std::string sound = read_text(file);
    constexpr std::size_t version_at = 63;
    constexpr std::size_t page = 4096;
    for (const auto& [content, cause] :
         {std::pair{std::string{sound}.replace(version_at, 1, "\x02"), "newer"},
          {std::string{sound}.replace(2 * page, page, page, '\x7F'), "damaged"},
          {std::string(page, 'x'), "not a database"}}) {
        write_text(file, content);
        EXPECT_THAT(complaint(), HasSubstr(cause));
        EXPECT_EQ(read_text(file), content);
    }
}

}  // namespace
}  // namespace noughts::test
