// Two applications on a real relay, with a clock that the test moves.

#include "client/app/cautions.hpp"
#include "client/app/status.hpp"
#include "client/platform/system.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

struct Player {
    explicit Player(const std::string& relay) : app({.relay = relay}, storage) {}

    app::Autosave saved_for_later() { return storage.find_autosave(app::any_session).value(); }

    TempFolder home;
    platform::UserFolders folders{home / "config", home / "state", home / "data"};
    app::Storage storage{folders};
    app::App app;
};

class TwoApps : public testing::Test {
protected:
    bool runs_until(const std::function<bool()>& condition) {
        return eventually([&] {
            host.app.update(platform::now() + skipped);
            guest.app.update(platform::now() + skipped);
            return condition();
        });
    }

    void meet() {
        ASSERT_TRUE(host.app.host() && runs_until([&] { return host.app.room().has_value(); }));
        ASSERT_TRUE(guest.app.join(host.app.invite()));
        ASSERT_TRUE(
            runs_until([&] { return host.app.has_opponent() && guest.app.has_opponent(); }));
    }

    void take_turns(std::string_view moves) {
        for (const std::string& move : split(moves)) {
            ASSERT_TRUE((host.app.awaits_move() ? host : guest).app.play(*parse_move(move)));
            ASSERT_TRUE(runs_until([&] {
                return host.app.match() == guest.app.match() && !guest.app.online()->pending_move();
            }));
        }
    }

    void win_one_offline() {
        for (const std::string& move : split("b1 a2 b2 c2 b3")) {
            ASSERT_TRUE(host.app.play(*parse_move(move)));
        }
    }

    void cut_both_off() {
        relay.kill();
        ASSERT_TRUE(runs_until([&] { return has_outage(host.app) && has_outage(guest.app); }));
    }

    RelayProcess relay;
    Player host{relay.url()};
    Player guest{relay.url()};
    Seconds skipped{0};
};

TEST_F(TwoApps, AVisitWithNoMoveLeavesTheOfflineScores) {
    win_one_offline();
    remove(host.storage.records().at(0));
    meet();
    guest.app.quit();
    ASSERT_TRUE(runs_until([&] { return host.app.online() == nullptr; }));
    EXPECT_EQ(host.app.match().scores[Outcome::x_wins], 1);
    EXPECT_EQ(app::Disk::list(host.folders.state).size(), 1U);
    EXPECT_THAT(host.storage.records(), testing::IsEmpty()) << "the old game is not kept again";
}

TEST_F(TwoApps, OfflineScoresStaySavedThroughAnOnlineGame) {
    win_one_offline();
    meet();
    take_turns("b2");
    EXPECT_EQ(app::Disk::list(host.folders.state).size(), 2U) << "in case of a crash now";
    host.app.quit();
    EXPECT_EQ(moves_of(host.app.match().game), "b2");
    EXPECT_EQ(host.saved_for_later().session.match->scores[Outcome::x_wins], 1);
}

TEST_F(TwoApps, AGameOutlivesAnOutageThatBothGaveUpOn) {
    meet();
    take_turns("b2 a1");
    cut_both_off();
    skipped = Seconds{301};
    ASSERT_TRUE(runs_until([&] { return !host.app.room() && !guest.app.room(); }));
    EXPECT_THAT(host.app.take_ending().value().message, HasSubstr("your seat is saved"));
    ASSERT_TRUE(host.app.play("c3"_move)) << "offline play goes on";
    relay.start();
    for (Player* player : {&host, &guest}) {
        ASSERT_TRUE(player->app.resume(player->saved_for_later()));
    }
    skipped = {};
    take_turns("c1");
    EXPECT_EQ(moves_of(guest.app.match().game), "b2 a1 c1");
}

TEST_F(TwoApps, TheHostIsAskedBeforeItDropsAResultThatTheGuestHasNotSeen) {
    meet();
    take_turns("b1 a2 b2 c2");
    cut_both_off();
    ASSERT_TRUE(host.app.play("b3"_move));
    EXPECT_THAT(caution_before_leaving(host.app).value().consequence, HasSubstr("has not seen"));
    EXPECT_THAT(caution_before_new_game(host.app).value().consequence, HasSubstr("has not seen"));
    EXPECT_TRUE(host.app.quitting_keeps_seat());
    relay.start();
    EXPECT_TRUE(runs_until([&] {
        return guest.app.match().position().is_over() && !caution_before_leaving(host.app);
    }));
}

TEST_F(TwoApps, ASilentGuestHasNotSeenTheResultEither) {
    meet();
    take_turns("b1 a2 b2 c2");
    ASSERT_TRUE(host.app.play("b3"_move));
    EXPECT_FALSE(caution_before_quitting(host.app)) << "its answer may be on the way";
    host.app.update(platform::now() + Seconds{2});
    EXPECT_TRUE(caution_before_quitting(host.app));
}

TEST_F(TwoApps, TheGuestHearsOfAResultThatItMissed) {
    meet();
    take_turns("b1 a2 b2 c2");
    cut_both_off();
    ASSERT_TRUE(host.app.play("b3"_move) && host.app.start({}, {}));
    relay.start();
    EXPECT_TRUE(runs_until(
        [&] { return narration(guest.app) == "X won the last game while you were away."; }));
}

TEST_F(TwoApps, TheGuestIsAskedBeforeItDropsAPendingMove) {
    meet();
    take_turns("b2");
    cut_both_off();
    ASSERT_TRUE(guest.app.play("a1"_move));
    EXPECT_THAT(caution_before_leaving(guest.app).value().consequence, HasSubstr("last move"));
}

TEST_F(TwoApps, TheGuestHearsThatTheScoresWereReset) {
    meet();
    take_turns("b1 a2 b2 c2 b3");
    ASSERT_TRUE(host.app.act(action::ResetScores{}));
    EXPECT_TRUE(runs_until([&] { return narration(guest.app) == "The host reset the scores."; }));
}

}  // namespace
}  // namespace noughts::test
