// What nobody gains by pulling the plug, and what watchers are told of it.

#include "client/text/questions.hpp"
#include "client/text/status.hpp"
#include "tests/simulation/game_night.hpp"

namespace noughts::test {
namespace {

class Absent : public GameNight {
protected:
    static Settings timed(const char* clock = "0.1+0") {
        return {.clock = parse_time_control(clock)};
    }

    void claim(Machine& stays, Machine& goes) {
        goes.kill();
        ASSERT_TRUE(runs_until([&] { return stays.table().allows.claim; }, Seconds{70}));
        ASSERT_TRUE(stays.app().perform(app::command::Claim{}));
    }

    void expect_no_warning() {
        for (const Machine* player : {&host, &guest}) {
            EXPECT_THAT(player->view().notices, IsEmpty());
            EXPECT_FALSE(player->view().hosts_game_differs);
        }
    }

    Machine& seated_watcher() {
        Machine& watcher = add_watcher();
        EXPECT_TRUE(runs_until([&] { return watcher.table().has_opponent(); }));
        return watcher;
    }
};

TEST_F(Absent, OneAbsenceWinsOneGame) {
    sit_down({.first_to = 3});
    take_turns("b2 b1");
    claim(host, guest);
    ASSERT_TRUE(host.app().perform(host.view().next_game));
    pass(Seconds{100});
    EXPECT_THAT(error_of(host.app().perform(app::command::Claim{})), HasSubstr("both"));
    EXPECT_EQ(host.table().scores[Outcome::x_wins], 1);
}

TEST_F(Absent, SilentAbsencesAddUpAndOutliveTheClaimersRestart) {
    sit_down(timed());
    take_turns("b2 b1 a2");
    for (int round = 0; round < 3; ++round) {
        suspended = &guest;
        pass(Seconds{18});
        EXPECT_FALSE(host.table().allows.claim);
        EXPECT_THAT(text::connection_status(host.table()), HasSubstr("clocks have stopped"));
        suspended = nullptr;
        pass(Milliseconds{150});
        if (round == 1) {
            host.start({.opening = app::Opening::resume}, network.now());
        }
    }
    suspended = &guest;
    ASSERT_TRUE(runs_until([&] { return host.table().allows.claim; }, Seconds{12}));
    ASSERT_TRUE(host.app().perform(app::command::Claim{}));
    pass(Seconds{1});
    EXPECT_TRUE(host.view().can_keep_room);
    suspended = nullptr;
    ASSERT_TRUE(agree());
    EXPECT_THAT(recorded(guest), ElementsAre("b2 b1 a2 forfeit:o"));
    expect_no_warning();
}

TEST_F(Absent, NobodyIsChargedForAMoveThatHasNotReachedThem) {
    sit_down(timed());
    take_turns("b2 b1");
    network.hold_to(guests_wire, Seconds{55});
    ASSERT_TRUE(host.app().perform(app::command::Play{"a2"_move}));
    pass(Seconds{55});
    take_turns("c2");
    EXPECT_GT(host.table().match.time_left[Side::o], Seconds{5});
    expect_no_warning();
}

TEST_F(Absent, APlayerWhoseOwnWireIsAtFaultCannotClaim) {
    sit_down(timed("3+0"));
    take_turns("b2 b1");
    for (int round = 0; round < 4; ++round) {
        network.hold_to(guests_wire, Seconds{20});
        EXPECT_FALSE(runs_until([&] { return guest.table().allows.claim; }, Seconds{19}));
        EXPECT_EQ(host.table().allows.claim, round == 3);
        pass(Seconds{3});
    }
}

TEST_F(Absent, ShortFaultsOfOnesOwnWireAreNotTheOpponents) {
    sit_down(timed("3+0"));
    take_turns("b2 b1");
    for (int round = 0; round < 14; ++round) {
        network.hold_from(guests_wire, Seconds{8});
        pass(Seconds{10});
    }
    suspended = &host;
    EXPECT_FALSE(runs_until([&] { return guest.table().allows.claim; }, Seconds{50}));
}

TEST_F(Absent, AGuestWhoFlickersCanBeClaimedAgainstWithoutHurry) {
    sit_down(timed());
    take_turns("b2 b1 a2");
    for (int round = 0; round < 40; ++round) {
        const bool could_claim = host.table().allows.claim;
        suspended = &guest;
        EXPECT_FALSE(runs_until([&] { return could_claim && !host.table().allows.claim; },
                                Milliseconds{2500}));
        suspended = nullptr;
        pass(Milliseconds{20});
    }
    EXPECT_TRUE(host.table().allows.claim);
}

TEST_F(Absent, ARelayThatIsFrozenCountsAgainstNeither) {
    sit_down(timed("3+0"));
    take_turns("b2 b1");
    for (int round = 0; round < 5; ++round) {
        network.hold_from(hosts_wire, Seconds{20});
        network.hold_from(guests_wire, Seconds{20});
        pass(Seconds{23});
    }
    suspended = &guest;
    EXPECT_FALSE(runs_until([&] { return host.table().allows.claim; }, Seconds{50}));
}

TEST_F(Absent, AWinningMoveCountsBeforeTheQuitThatFollowsIt) {
    network.fix_delay(Milliseconds{700});
    sit_down({});
    take_turns("a1 a2 c1 b2 a3");
    ASSERT_TRUE(guest.app().perform(app::command::Play{"c2"_move}));
    guest.app().shut_down(true);
    ASSERT_TRUE(
        runs_until([&] { return guest.view().stage == app::Stage::closed && !host.table().room; }));
    EXPECT_THAT(recorded(guest), ElementsAre("a1 a2 c1 b2 a3 c2"));
    EXPECT_EQ(recorded(host), recorded(guest));
}

TEST_F(Absent, TwoWhoQuitAtOnceHoldOneResult) {
    network.fix_delay(Milliseconds{700});
    sit_down({});
    take_turns("b2 b1");
    guest.app().shut_down(true);
    host.app().shut_down(true);
    ASSERT_TRUE(runs_until([&] { return guest.view().stage == app::Stage::closed; }));
    EXPECT_THAT(recorded(guest), ElementsAre("b2 b1 forfeit:x"));
    EXPECT_EQ(recorded(host), recorded(guest));
}

TEST_F(Absent, LikeRequestsThatCrossAreAgreed) {
    sit_down({.clock = parse_time_control("3+0"), .first_to = 2});
    take_turns("b2 b1");
    for (const app::Command& step :
         {app::Command{app::command::Draw{}}, {app::command::Rematch{}}}) {
        ASSERT_TRUE(host.app().perform(step) && guest.app().perform(step));
        pass(Seconds{2});
        EXPECT_EQ(guest.table().match.request, std::nullopt);
    }
    EXPECT_EQ(guest.table().match.game_number(), 2);
    EXPECT_THAT(recorded(guest), ElementsAre("b2 b1 draw"));
    expect_no_warning();
}

TEST_F(Absent, ATakebackTakesTheIncrementWithTheMove) {
    sit_down(timed("1+30"));
    take_turns("b2 b1 a2");
    ASSERT_TRUE(host.app().perform(app::command::Undo{}));
    ASSERT_TRUE(runs_until([&] { return guest.table().allows.answer; }));
    ASSERT_TRUE(guest.app().perform(app::command::Answer{true}));
    pass(Seconds{1});
    EXPECT_LE(guest.table().match.time_left[Side::x], Seconds{90});
    EXPECT_EQ(guest.table().match, host.table().match);
}

TEST_F(Absent, AForfeitThatDecidesTheMatchIsShownAndLeavingAnUndecidedOneAsks) {
    sit_down({.first_to = 2});
    take_turns("a1 a2 c1 b2 a3 c2");
    ASSERT_TRUE(guest.app().perform(app::command::Leave{}));
    EXPECT_THAT(text::wording_of(guest.view().question.value()).detail,
                HasSubstr("undecided at 0-1"));
    ASSERT_TRUE(guest.app().reply(app::Reply::no));
    ASSERT_TRUE(host.app().perform(host.view().next_game) && agree());
    take_turns("b2 b1");
    insist(host, host.view().next_game);
    ASSERT_TRUE(agree());
    EXPECT_EQ(text::headline(guest.table()), "You win the match 2-0");
    EXPECT_EQ(text::headline(host.table()), "Orange wins the match 2-0");
}

TEST_F(Absent, AHostWhoClaimsKeepsTheRoomAtOnceAndTheLoserStillLearnsOfIt) {
    sit_down(timed("3+0"));
    take_turns("b2 b1");
    const Machine& watcher = seated_watcher();
    claim(host, guest);
    ASSERT_TRUE(host.view().keeps_own_room && host.app().perform(app::command::KeepRoom{}));
    ASSERT_TRUE(
        runs_until([&] { return text::headline(watcher.table()) == "Waiting for the players"; }));
    EXPECT_EQ(host.table().room.value().invite, invite);
    guest.start({.opening = app::Opening::resume}, network.now());
    ASSERT_TRUE(runs_until([&] { return !guest.table().room; }));
    EXPECT_THAT(recorded(guest), ElementsAre("b2 b1 forfeit:o"));
}

TEST_F(Absent, AGuestWhoClaimsOpensARoomAtOnceAndALateHostLearnsOfIt) {
    network.restart_relay({.grace = Seconds{90}});
    sit_down(timed("3+0"));
    take_turns("b2 b1");
    claim(guest, host);
    ASSERT_TRUE(guest.view().can_keep_room && guest.app().perform(app::command::KeepRoom{}));
    ASSERT_TRUE(runs_until([&] { return guest.table().room && guest.table().room->code; }));
    EXPECT_EQ(guest.table().room->role, app::Role::host);
    pass(Seconds{120});
    host.start({.opening = app::Opening::resume}, network.now());
    ASSERT_TRUE(runs_until([&] { return !host.table().room; }));
    EXPECT_THAT(recorded(host), ElementsAre("b2 b1 forfeit:x"));
    EXPECT_EQ(recorded(guest), recorded(host));
}

TEST_F(Absent, WithNoLettersAHostWhoReturnsLateCannotClaimToo) {
    network.restart_relay({.keep_days = 0, .grace = Seconds{90}});
    sit_down({});
    take_turns("b2 b1");
    claim(guest, host);
    pass(Seconds{100});
    host.start({.opening = app::Opening::resume}, network.now());
    EXPECT_FALSE(runs_until([&] { return host.table().allows.claim; }, Seconds{100}));
    EXPECT_THAT(recorded(host), IsEmpty());
}

TEST_F(Absent, AWatcherIsToldOfAGuestWhoIsAwayAndWaitsForTheHost) {
    network.restart_relay({.grace = Seconds{30}});
    sit_down({});
    take_turns("b2 b1");
    const Machine& watcher = seated_watcher();
    guest.kill();
    EXPECT_TRUE(
        runs_until([&] { return text::connection_status(watcher.table()) == "Orange is away."; }));
    ASSERT_TRUE(runs_until([&] { return host.view().can_keep_room; }, Seconds{40}));
    pass(Seconds{5});
    EXPECT_THAT(text::connection_status(watcher.table()), HasSubstr("for the host"));
}

TEST_F(Absent, AWatcherIsToldTheResultOfAGameThatItsHostAbandons) {
    sit_down({});
    take_turns("b2 b1");
    const Machine& watcher = seated_watcher();
    host.start({}, network.now());
    ASSERT_TRUE(host.app().reply(app::Reply::no));
    ASSERT_TRUE(runs_until([&] { return !watcher.table().room && !guest.table().room; }));
    EXPECT_THAT(text::sentences_for(watcher.view().notices),
                testing::StartsWith("Orange wins by forfeit"));
    EXPECT_EQ(recorded(guest), recorded(host));
}

TEST_F(Absent, AWatcherStaysAtAnEarlierMove) {
    sit_down({});
    take_turns("b2 b1");
    Machine& watcher = seated_watcher();
    watcher.app().perform(app::command::Open{app::screen::LookBack{1}});
    take_turns("a2");
    ASSERT_TRUE(runs_until([&] { return watcher.table().match.game.length() == 3; }));
    EXPECT_THAT(watcher.view().place.screens, ElementsAre(app::Screen{app::screen::LookBack{1}}));
}

TEST_F(Absent, AThirdPersonIsNotOfferedARoomThatTakesNoWatchers) {
    sit_down({});
    host.app().allow_watchers(false);
    pass(Seconds{1});
    Machine& third = add_machine();
    third.start({.opening = app::Opening::join, .code_or_invite = invite}, network.now());
    ASSERT_TRUE(runs_until([&] { return !third.table().room; }));
    EXPECT_EQ(third.view().question, std::nullopt);
    EXPECT_THAT(text::sentences_for(third.view().notices), HasSubstr("takes no watchers"));
}

TEST_F(Absent, AWrongCodeIsThereToPutRightAndAHostKnowsItsOwnInvite) {
    sit_down({});
    Machine& third = add_machine();
    third.start({.relay = "localhost"}, network.now());
    const app::screen::Online typed{.code = "CDFHJK"};
    third.app().perform(app::command::Open{typed});
    ASSERT_TRUE(third.app().perform(app::command::Join{typed.code}));
    ASSERT_TRUE(runs_until([&] { return !third.table().room; }));
    EXPECT_THAT(third.view().place.screens, ElementsAre(app::Screen{typed}));

    host.start({.opening = app::Opening::invited, .code_or_invite = invite}, network.now());
    EXPECT_EQ(text::wording_of(host.view().question.value()).title, "This is your own invite");
}

TEST(Names, NoneIsInvisibleOrPassesForTheReadersMark) {
    EXPECT_TRUE(PlayerName{"\u00A0\u200B \u3164"}.empty());
    const auto label = [](const char* name) {
        app::TableView table{.match = {.game = Game{noughts::Setup{}}}, .own_side = Side::x};
        table.match.names[Side::o] = PlayerName{name};
        return text::player_label(table, Side::o);
    };
    for (const char* name :
         {"You", "Ann (You)", "( y\u200Bou )", "Ann \uFF08You\uFF09", "Ann (Y\u043Eu)"}) {
        EXPECT_EQ(label(name), "Opponent") << name;
    }
    EXPECT_EQ(label("Young (mum)"), "Young (mum)");
}

}  // namespace
}  // namespace noughts::test
