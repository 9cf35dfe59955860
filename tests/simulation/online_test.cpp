// Two whole applications on the network in memory, one mishap at a time.

#include "client/text/questions.hpp"
#include "client/text/status.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/network.hpp"

namespace noughts::test {
namespace {

namespace command = app::command;

class TwoApps : public testing::Test {
protected:
    TwoApps() {
        host.start({.relay = "localhost"}, network.now());
        guest.start({}, network.now());
    }

    // Those that are not `awake` are asleep.
    bool runs_until(const std::function<bool()>& condition, std::vector<Machine*> awake = {}) {
        awake = awake.empty() ? std::vector{&host, &guest} : awake;
        for (int step = 0; step < 300 && !condition(); ++step) {
            network.pass(Milliseconds{50});
            for (Machine* machine : awake) {
                machine->app().tick(network.now());
            }
        }
        return condition();
    }

    void open_room() {
        ASSERT_TRUE(host.app().perform(command::Host{}));
        ASSERT_TRUE(runs_until([&] { return host.table().room->code.has_value(); }));
        invite = host.table().room->invite;
    }

    bool meet() {
        return runs_until([&] {
            return host.table().has_opponent() && guest.table().has_opponent() &&
                   !host.table().has_outage() && !guest.table().has_outage() &&
                   host.table().match == guest.table().match;
        });
    }

    void sit_down() {
        open_room();
        ASSERT_TRUE(guest.app().perform(command::Join{invite}) && meet());
    }

    void take_turns(std::string_view moves) {
        for (const std::string& move : split(moves)) {
            Machine& mover = host.table().awaits_move() ? host : guest;
            ASSERT_TRUE(mover.app().perform(command::Play{*parse_move(move)}));
            ASSERT_TRUE(runs_until([&] {
                return host.table().match == guest.table().match && !guest.table().pending;
            }));
        }
    }

    void win_one_offline() {
        for (const std::string& move : split("b1 a2 b2 c2 b3")) {
            ASSERT_TRUE(host.app().perform(command::Play{*parse_move(move)}));
        }
    }

    void cut_both_off() {
        network.stop_relay();
        ASSERT_TRUE(
            runs_until([&] { return host.table().has_outage() && guest.table().has_outage(); }));
    }

    static std::string question_before(Machine& machine, const app::Command& step) {
        machine.app().perform(step);
        const auto question = machine.view().question;
        machine.app().reply(app::Reply::later);
        return question ? text::wording_of(*question).detail : "";
    }

    static void confirm(Machine& machine, const app::Command& step) {
        machine.app().perform(step);
        machine.app().reply(app::Reply::yes);
    }

    static void resume(Machine& machine) {
        machine.app().perform(command::Open{app::screen::Games{}});
        ASSERT_TRUE(
            machine.app().perform(command::Resume{machine.view().games->autosaves.at(0).name}));
    }

    Network network{1};
    Machine host{1, [this] { return network.make_transport(); }};
    Machine guest{2, [this] { return network.make_transport(); }};
    std::string invite;
};

TEST_F(TwoApps, AVisitWithNoMoveLeavesTheOfflineScores) {
    win_one_offline();
    sit_down();
    guest.app().perform(command::Quit{});
    ASSERT_TRUE(runs_until([&] { return !host.table().room; }));
    EXPECT_EQ(host.table().scores[Outcome::x_wins], 1);
    EXPECT_EQ(host.files_in(app::Folder::autosaves).size(), 1U);
    EXPECT_EQ(host.files_in(app::Folder::records).size(), 1U);
}

TEST_F(TwoApps, TheOfflineGameStaysSavedWithItsScoresAndItsComputer) {
    win_one_offline();
    host.app().perform(command::NewGame{{}, {app::ComputerSides::o, Level::hard}});
    host.app().perform(command::Play{"a1"_move});
    sit_down();
    take_turns("b2");
    EXPECT_EQ(host.files_in(app::Folder::autosaves).size(), 2U) << "in case of a crash now";
    confirm(guest, command::Leave{});
    ASSERT_TRUE(runs_until([&] { return !host.table().room; }));
    EXPECT_EQ(moves_of(host.table().match.game), "b2");
    resume(host);
    EXPECT_EQ(host.table().players, (app::Players{app::ComputerSides::o, Level::hard}));
    confirm(host, command::NewGame{});
    EXPECT_EQ(host.table().scores[Outcome::x_wins], 1);
}

TEST_F(TwoApps, AHintStaysAtItsTable) {
    host.app().perform(command::Hint{});
    ASSERT_TRUE(runs_until([&] { return host.table().hint.has_value(); }));
    sit_down();
    EXPECT_FALSE(host.table().hint);
}

TEST_F(TwoApps, AGameOutlivesAnOutageThatBothGaveUpOn) {
    sit_down();
    take_turns("b2 a1");
    cut_both_off();
    network.pass(Seconds{301});
    ASSERT_TRUE(runs_until([&] { return !host.table().room && !guest.table().room; }));
    EXPECT_THAT(text::sentences_for(host.view().notices), HasSubstr("your seat is saved"));
    ASSERT_TRUE(host.app().perform(command::Play{"c3"_move})) << "offline play goes on";
    network.restart_relay();
    resume(host);
    resume(guest);
    take_turns("c1");
    EXPECT_EQ(moves_of(guest.table().match.game), "b2 a1 c1");
}

TEST_F(TwoApps, ASeatIsCalledSavedOnlyWhenItIsAndIsSavedAtTheEndIfItCanBe) {
    sit_down();
    host.disk_is_full = true;
    take_turns("b2 a1 c1");
    EXPECT_FALSE(host.table().is_saved);
    host.disk_is_full = false;
    host.app().shut_down(false);
    EXPECT_TRUE(host.table().is_saved);
    host.start({.opening = app::Opening::resume}, network.now());
    take_turns("a3");
    EXPECT_EQ(moves_of(guest.table().match.game), "b2 a1 c1 a3");
    EXPECT_FALSE(guest.view().hosts_game_differs);
}

TEST_F(TwoApps, AHostThatComesBackWithAnOlderGameRaisesAWarningThatStays) {
    sit_down();
    take_turns("b2");
    host.disk_is_full = true;
    take_turns("a1 c1");
    host.start({.opening = app::Opening::resume}, network.now());
    ASSERT_TRUE(meet());
    EXPECT_FALSE(guest.table().news) << "it was no takeback";
    take_turns("a3 c3");
    EXPECT_TRUE(guest.view().hosts_game_differs);
    guest.app().dismiss_warning();
    EXPECT_FALSE(guest.view().hosts_game_differs);
}

TEST_F(TwoApps, AGuestThatStopsBeforeItHasTheKeyGetsItsSeatByTheSameJoin) {
    for (const bool is_killed : {true, false}) {
        open_room();
        guest.app().perform(command::Join{invite});
        ASSERT_TRUE(runs_until([&] { return network.has_seated_guest(); }));
        ASSERT_FALSE(guest.table().room->code);
        if (!is_killed) {
            guest.app().shut_down(true);
        }
        guest.start({.opening = app::Opening::join, .code_or_invite = invite}, network.now());
        EXPECT_TRUE(meet());
        host.app().perform(command::Leave{});
        ASSERT_TRUE(runs_until([&] { return !guest.table().room; }));
    }
}

TEST_F(TwoApps, TheHostIsAskedBeforeItDropsAResultThatTheGuestHasNotSeen) {
    sit_down();
    take_turns("b1 a2 b2 c2");
    cut_both_off();
    host.app().perform(command::Play{"b3"_move});
    EXPECT_THAT(question_before(host, command::NewGame{}), HasSubstr("has not seen"));
    EXPECT_TRUE(host.table().quitting_keeps_seat());
    host.app().perform(command::Leave{});
    EXPECT_THAT(text::wording_of(host.view().question.value()).detail, HasSubstr("has not seen"));
    network.restart_relay();
    EXPECT_TRUE(
        runs_until([&] { return guest.table().position().is_over() && !host.view().question; }));
    EXPECT_TRUE(host.table().room);
}

TEST_F(TwoApps, ASilentGuestHasNotSeenTheResultEither) {
    sit_down();
    take_turns("b1 a2 b2 c2");
    host.app().perform(command::Play{"b3"_move});
    EXPECT_THAT(risks_of(command::Quit{}, host.table()), IsEmpty())
        << "its answer may be on the way";
    host.app().tick(network.now() + Seconds{2});
    EXPECT_THAT(risks_of(command::Quit{}, host.table()), ElementsAre(app::Risk::result_unseen));
}

TEST_F(TwoApps, TheGuestHearsOfAResultThatItMissed) {
    sit_down();
    take_turns("b1 a2 b2 c2");
    cut_both_off();
    host.app().perform(command::Play{"b3"_move});
    confirm(host, command::NewGame{});
    network.restart_relay();
    EXPECT_TRUE(runs_until(
        [&] { return text::latest(guest.table()) == "X won the last game while you were away."; }));
    EXPECT_FALSE(guest.view().hosts_game_differs);
}

TEST_F(TwoApps, TheGuestIsAskedBeforeItDropsAPendingMove) {
    sit_down();
    take_turns("b2");
    cut_both_off();
    guest.app().perform(command::Play{"a1"_move});
    EXPECT_THAT(question_before(guest, command::Leave{}), HasSubstr("last move"));
}

TEST_F(TwoApps, TheGuestHearsThatTheScoresWereReset) {
    sit_down();
    take_turns("b1 a2 b2 c2 b3");
    confirm(host, command::ResetScores{});
    EXPECT_TRUE(
        runs_until([&] { return text::latest(guest.table()) == "The host reset the scores."; }));
}

TEST_F(TwoApps, OneQuestionIsNoAnswerToAnother) {
    sit_down();
    take_turns("b2");
    guest.app().perform(command::Resign{});
    guest.app().perform(command::Quit{});
    EXPECT_EQ(text::wording_of(guest.view().question.value()).title, "Leave this game?");
    guest.app().perform(command::Quit{});
    EXPECT_EQ(guest.view().stage, app::Stage::closing) << "the same one twice is a yes";
}

TEST_F(TwoApps, AQuestionGoesWithItsReason) {
    sit_down();
    guest.app().perform(command::Resign{});
    confirm(host, command::Resign{});
    host.app().perform(command::Rematch{});
    ASSERT_TRUE(runs_until([&] { return guest.table().allows.answer; }));
    EXPECT_FALSE(guest.view().question);
}

TEST_F(TwoApps, AMoveMadeWhileTheHostIsAsleepIsNotCalledYourTurn) {
    sit_down();
    take_turns("b2");
    guest.app().perform(command::Play{"a1"_move});
    EXPECT_EQ(text::headline(guest.table()), "Sending your move a1");
    EXPECT_TRUE(runs_until(
        [&] { return text::headline(guest.table()) == "Your move a1 is pending"; }, {&guest}));
}

TEST_F(TwoApps, APlayerWhoWakesAfterTheGraceTimeIsNotToldThatTheOtherIsReconnecting) {
    sit_down();
    take_turns("b2");
    network.stop_relay();
    network.pass(Seconds{400});
    network.restart_relay();
    ASSERT_TRUE(runs_until([&] { return guest.table().room->state == net::LinkState::peer_away; },
                           {&guest}));
    EXPECT_THAT(text::connection_status(guest.table()), HasSubstr("probably gone"));
    EXPECT_TRUE(meet()) << "the other was asleep too";
    host.kill();
    ASSERT_TRUE(runs_until([&] { return guest.table().has_outage(); }, {&guest}));
    EXPECT_THAT(text::connection_status(guest.table()), HasSubstr("is reconnecting"));
}

TEST_F(TwoApps, TheScoreOfARoomThatHasClosedGoesOnlyAfterAQuestion) {
    sit_down();
    take_turns("b1 a2 b2 c2 b3");
    ASSERT_TRUE(host.app().perform(command::Leave{}));
    ASSERT_TRUE(runs_until([&] { return !guest.table().room; }));
    guest.app().perform(command::Rematch{});
    ASSERT_TRUE(guest.view().question);
    EXPECT_EQ(text::wording_of(*guest.view().question).detail,
              "The score of your online games, 1-0, is not kept.");
    guest.app().reply(app::Reply::yes);
    EXPECT_EQ(guest.table().match.game.length(), 0);
}

TEST_F(TwoApps, AWatcherWhoReloadsGoesOnWatching) {
    sit_down();
    take_turns("b1 a2");
    Machine watcher{3, [this] { return network.make_transport(); }};
    const auto sees_the_game = [&] {
        return runs_until(
            [&] {
                return watcher.table().is_watching() && watcher.table().match == host.table().match;
            },
            {&host, &guest, &watcher});
    };
    watcher.start({.place_name = "page"}, network.now());
    ASSERT_TRUE(watcher.app().perform(command::Watch{invite}) && sees_the_game());
    watcher.start({.held_before = watcher.locked_by(0), .place_name = "page"}, network.now());
    EXPECT_TRUE(sees_the_game());
}

}  // namespace
}  // namespace noughts::test
