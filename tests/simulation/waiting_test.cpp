// Games that wait, and results that reach a player who was away: one case at a time.

#include "client/text/waiting.hpp"

#include "client/app/greeting.hpp"
#include "client/text/causes.hpp"
#include "tests/simulation/friends.hpp"

namespace noughts::test {
namespace {

namespace command = app::command;
using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;

class Waiting : public testing::Test, public Friends {
protected:
    // The host moves first, and the two are never there together.
    void take_turns_apart(const Strings& turns, const Settings& settings = {}) {
        invite(settings);
        for (std::size_t i = 0; i < turns.size(); ++i) {
            Machine& player = i % 2 == 0 ? host : guest;
            i == 1 ? join() : come_back(player);
            play(player, turns[i]);
            sleep(days{2});
        }
    }

    void begin_timed_game() {
        invite({.clock = parse_time_control("30+0")});
        join();
        play(host, "b1");
        play(guest, "a2");
    }

    static std::string notices_of(const Machine& player) {
        return text::sentences_for(player.view().notices);
    }
};

TEST_F(Waiting, TwoWhoNeverMeetFinishAGameAndBeginTheNext) {
    take_turns_apart({"b1", "a2", "b2", "c2", "b3"});
    network.restart_relay_with_its_letters();
    come_back(guest);
    EXPECT_EQ(text::headline(guest.table()), "You lose to 3 in a row");
    ASSERT_TRUE(guest.app().perform(command::Rematch{}));
    sleep(days{2});
    come_back(host);
    ASSERT_TRUE(host.app().perform(command::Answer{true}));
    play(host, "b2");
    EXPECT_THAT(text::connection_status(host.table()), HasSubstr("Your move is at the relay"));
    sleep(days{2});
    come_back(guest);
    EXPECT_TRUE(guest.table().awaits_move());
    EXPECT_EQ(guest.table().scores[Outcome::x_wins], 1);
    EXPECT_THAT(results_of(guest), ElementsAre("b1 a2 b2 c2 b3"));
    EXPECT_EQ(results_of(host), results_of(guest));
}

TEST_F(Waiting, AGuestPlaysAWholeTurnAndResignsAfterIt) {
    take_turns_apart({"b2"}, {.arrows_end_turn = false});
    join();
    play(guest, "left up c3");
    EXPECT_EQ(moves_of(guest.table().match.game), "b2 left up c3");
    guest.app().perform(command::Say{"sorry"});
    ASSERT_TRUE(guest.app().perform(command::Resign{}));
    sleep(days{1});
    come_back(host);
    EXPECT_THAT(results_of(host), ElementsAre("b2 left up c3 resign:o"));
    EXPECT_EQ(host.table().room->chat.at(0).text.text(), "sorry");
}

TEST_F(Waiting, ARelayThatLostItsLettersOnlyDelaysTheGame) {
    take_turns_apart({"b1", "a2", "b2", "c2"});
    network.restart_relay();
    sleep(days{1});
    come_back(host);
    EXPECT_EQ(host.table().activity, app::Activity::opponents_turn);
    sleep(days{1});
    come_back(guest);
    sleep(days{1});
    come_back(host);
    EXPECT_EQ(moves_of(host.table().match.game), "b1 a2 b2 c2");
}

TEST_F(Waiting, AMoveIsNotSaidToBeAtARelayThatIsDown) {
    take_turns_apart({"b1", "a2"});
    come_back(host);
    network.stop_relay();
    play(host, "b2");
    pass(std::chrono::minutes{10});
    EXPECT_THAT(text::connection_status(host.table()), HasSubstr("cannot be reached"));
    network.restart_relay();
    pass(Seconds{10});
    EXPECT_THAT(text::connection_status(host.table()), HasSubstr("Your move is at the relay"));
}

TEST_F(Waiting, ARelayThatKeepsNothingEndsNoGame) {
    take_turns_apart({"b1", "a2"});
    come_back(host);
    network.restart_relay({.keep_days = 0});
    play(host, "b2");
    pass(std::chrono::minutes{11});
    EXPECT_THAT(results_of(host), testing::IsEmpty());
    come_back(guest);
    pass(Seconds{10});
    EXPECT_EQ(moves_of(guest.table().match.game), "b1 a2 b2");
}

TEST_F(Waiting, AVisitSaysWhenAGuestHasComeWhoCannotWait) {
    take_turns_apart({"b1"});
    app::Options impatient = usual(app::Opening::join);
    impatient.code_or_invite = link;
    impatient.waits = false;
    guest.start(impatient, network.now());
    pass(Seconds{2});
    host.start(usual(app::Opening::play), network.now());
    pass(Seconds{25});
    EXPECT_THAT(notices_of(host), HasSubstr("that game cannot wait"));
}

TEST_F(Waiting, WithAClockDecliningToRejoinReachesAPlayerWhoIsAway) {
    begin_timed_game();
    sleep(Seconds{10});
    app::Options asking = usual(app::Opening::play);
    asking.asks_questions = true;
    guest.start(asking, network.now());
    guest.app().reply(app::Reply::no);
    pass(Seconds{3});
    come_back(host);
    EXPECT_THAT(results_of(host), ElementsAre("b1 a2 forfeit:o"));
    EXPECT_EQ(results_of(guest), results_of(host));
}

TEST_F(Waiting, DrawOffersThatCrossAreAnAgreement) {
    take_turns_apart({"b1", "a2"});
    come_back(host);
    sleep(days{1});
    come_back(guest);
    network.stop_relay();
    come_back(host);
    ASSERT_TRUE(host.app().perform(command::Draw{}) && guest.app().perform(command::Draw{}));
    network.restart_relay();
    pass(Seconds{20});
    EXPECT_THAT(results_of(guest), ElementsAre("b1 a2 draw"));
    EXPECT_FALSE(guest.view().hosts_game_differs);
}

TEST_F(Waiting, OnlyThePlayerWhoHasWaitedFourteenDaysMayClaim) {
    take_turns_apart({"b1", "a2"});
    sleep(days{11});
    come_back(guest);
    EXPECT_FALSE(guest.table().allows.claim);
    sleep(days{2});
    come_back(guest);
    ASSERT_TRUE(guest.app().perform(command::Claim{}));
    sleep(days{1});
    come_back(host);
    EXPECT_THAT(results_of(host), ElementsAre("b1 a2 forfeit:x"));
    EXPECT_EQ(results_of(guest), results_of(host));
}

TEST_F(Waiting, AVisitFindsAMoveWhileAnotherGameIsOnTheTable) {
    take_turns_apart({"b1"});
    host.start(usual(app::Opening::play), network.now());
    pass(Seconds{2});
    EXPECT_EQ(text::counted("Noughts", host.view()), "Noughts");
    join();
    play(guest, "a2");
    guest.kill();
    pass(Seconds{11});
    EXPECT_EQ(text::counted("Noughts", host.view()), "(1) Noughts");
    host.app().perform(command::Open{app::screen::Games{}});
    EXPECT_THAT(text::label_of(host.view().games->autosaves.at(0)), HasSubstr("Your turn. 3x3"));
}

TEST_F(Waiting, AGameThatEndedAndWasReplacedOutOfSightIsStillToldAndFiled) {
    take_turns_apart({"b1", "a2", "b2", "c2"});
    come_back(host);
    play(host, "b3");
    ASSERT_TRUE(host.app().perform(command::NewGame{}));
    sleep(days{1});
    guest.start(usual(app::Opening::play), network.now());
    pass(Seconds{2});
    come_back(guest);
    EXPECT_EQ(text::latest(guest.table()), "X won the last game while you were away.");
    EXPECT_THAT(results_of(guest), ElementsAre("b1 a2 b2 c2 b3"));
}

TEST_F(Waiting, LeavingAsksAndTheOtherLearnsOfItAWeekLater) {
    take_turns_apart({"b1", "a2", "b2"});
    app::Options asking = usual(app::Opening::resume);
    asking.asks_questions = true;
    guest.start(asking, network.now());
    pass(Seconds{2});
    play(guest, "c2");
    guest.app().perform(command::Leave{});
    EXPECT_THAT(text::wording_of(guest.view().question.value()).detail, HasSubstr("You forfeit"));
    guest.app().reply(app::Reply::yes);
    pass(Seconds{2});
    sleep(days{7});
    come_back(host);
    EXPECT_THAT(notices_of(host), HasSubstr("left the game while you were away"));
    EXPECT_THAT(results_of(host), ElementsAre("b1 a2 b2 c2 forfeit:o"));
    EXPECT_EQ(results_of(guest), results_of(host));
}

TEST_F(Waiting, NoAnswerToTheOfferAtTheStartEndsIt) {
    take_turns_apart({"b1", "a2"});
    app::Options asking = usual(app::Opening::play);
    asking.asks_questions = true;
    host.start(asking, network.now());
    ASSERT_TRUE(host.view().question);
    host.app().reply(app::Reply::no);
    pass(Seconds{2});
    come_back(host);
    EXPECT_TRUE(host.table().waits() && host.table().awaits_move());
}

TEST_F(Waiting, APlayerHasTwentyAtMost) {
    invite();
    for (int game = 2; game <= 20; ++game) {
        ASSERT_TRUE(host.app().perform(command::Host{}));
        pass(Seconds{1});
    }
    EXPECT_EQ(host.app().perform(command::Host{}).error(),
              app::Cause{app::Obstacle::too_many_games});
}

TEST_F(Waiting, APrivateLinkMovesTheHostsSeatAndAnOldOneTakesNothingBack) {
    take_turns_apart({"b1", "a2"});
    come_back(host);
    app::Options moving = usual(app::Opening::join);
    moving.code_or_invite = host.app().seat_link();
    host.app().perform(command::StepAway{true});
    pass(Seconds{1});
    host.kill();
    for (const app::Store::Entry& entry : host.store().list(app::Folder::autosaves)) {
        host.store().remove(entry.id);
    }
    host.start(moving, network.now());
    pass(Seconds{2});
    play(host, "b2");
    host.start(moving, network.now());
    EXPECT_EQ(moves_of(host.table().match.game), "b1 a2 b2");
    come_back(guest);
    EXPECT_EQ(guest.table().match, host.table().match);

    moving.code_or_invite.resize(moving.code_or_invite.size() - 10);
    EXPECT_EQ(guest.start(moving, network.now()).error(), app::Cause{app::Obstacle::bad_seat_link});
}

TEST_F(Waiting, AGreetingSurvivesAChatMessageAndLeavesTheInviteAsItWas) {
    const app::Greeting greeting{PlayerName{"Émile & co &watch"}, GameKind::times_two,
                                 app::Preset::times_two, parse_time_control("3+2")};
    const std::string message =
        "Play! " + app::with_greeting("https://a.example/?room=K7QF2M", greeting) + ".";
    EXPECT_EQ(app::greeting_in(message), greeting);
    const net::Invite found = net::Invite::find_in(message).value();
    EXPECT_EQ(found.relay->invite(found.room), "wss://a.example/?room=K7QF2M");
    EXPECT_FALSE(found.is_to_watch);
}

TEST_F(Waiting, WithAClockAPlayerWhoWasCutOffLearnsThatTheOtherForfeited) {
    begin_timed_game();
    host.kill();
    guest.app().perform(command::Leave{});
    pass(Seconds{4});
    come_back(host);
    EXPECT_THAT(results_of(host), ElementsAre("b1 a2 forfeit:o"));
    EXPECT_EQ(host.table().scores, guest.table().scores);
}

TEST_F(Waiting, WithAClockAClaimReachesTheOldGuestWhoMayThenJoinTheKeptRoom) {
    begin_timed_game();
    guest.kill();
    pass(std::chrono::minutes{5} + Seconds{10});
    ASSERT_TRUE(host.app().perform(command::KeepRoom{}));
    pass(Seconds{2});
    come_back(guest);
    EXPECT_THAT(results_of(guest), ElementsAre("b1 a2 forfeit:o"));
    join();
    EXPECT_TRUE(guest.table().has_opponent() && host.table().has_opponent());
}

TEST_F(Waiting, TheOfferToKeepTheRoomOutlastsAReload) {
    app::Options page = usual(app::Opening::host);
    page.place_name = "page";
    host.start(page, network.now());
    pass(Seconds{2});
    link = host.table().room->invite;
    join();
    play(host, "b1");
    guest.app().perform(command::Leave{});
    pass(Seconds{2});
    page.opening = app::Opening::play;
    page.held_before = host.locked_by(0);
    host.start(page, network.now());
    ASSERT_TRUE(host.app().perform(command::KeepRoom{}));
    pass(Seconds{2});
    EXPECT_EQ(host.table().room->invite, link);
}

}  // namespace
}  // namespace noughts::test
