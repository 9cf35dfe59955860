#include "client/app/app.hpp"

#include "client/app/game_guide.hpp"
#include "client/app/notice.hpp"
#include "client/app/replay.hpp"
#include "client/app/status.hpp"
#include "client/platform/system.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

class Offline : public testing::Test {
protected:
    void take_turns(std::string_view moves) {
        for (const std::string& move : split(moves)) {
            ASSERT_EQ(error_of(app.play(*parse_move(move))), "no error");
        }
    }

    bool runs_until(const std::function<bool()>& condition) {
        return eventually([&] {
            app.update(platform::now());
            return condition();
        });
    }

    std::string moves() const { return moves_of(app.match().game); }

    TempFolder home;
    app::Storage storage{{home / "config", home / "state", home / "data"}};
    app::App app{{.seed = 1}, storage};
};

TEST_F(Offline, UndoingAFinishedGameTakesBackItsScore) {
    take_turns("b1 a2 b2 c2 b3");
    ASSERT_TRUE(app.undo());
    EXPECT_EQ(app.match().scores, Scores{});
    ASSERT_TRUE(app.redo());
    EXPECT_EQ(app.match().scores[Outcome::x_wins], 1);
    ASSERT_TRUE(app.act(action::ResetScores{}) && app.undo());
    EXPECT_EQ(app.match().scores, Scores{});
}

TEST_F(Offline, AResignedGameIsNotDescribedAsWonOnTheBoard) {
    take_turns("b2");
    ASSERT_TRUE(app.resign());
    EXPECT_EQ(app::describe_progress(app.match().game), "O resigned after 1 move");
}

TEST_F(Offline, AnotherMoveEndsTheChanceToRedo) {
    take_turns("b2 a1");
    ASSERT_TRUE(app.undo());
    take_turns("c1");
    EXPECT_FALSE(app.can_redo());
}

TEST_F(Offline, PlayingAMoveAgainDoesNotRollAfresh) {
    for (int round = 0; round < 10; ++round) {
        ASSERT_TRUE(app.start({.game = GameKind::times_two}, {}));
        take_turns(before_a_roll);
        take_turns(forcing_a_roll);
        const std::string rolled = moves();
        ASSERT_TRUE(app.undo());
        EXPECT_EQ(moves(), before_a_roll);
        take_turns("g4");
        ASSERT_TRUE(app.undo());
        take_turns(forcing_a_roll);
        EXPECT_EQ(moves(), rolled);
    }
}

TEST_F(Offline, TheStatusSaysWhyPlayStaysOrABoardIsDrawn) {
    const auto times_two = plain(GameKind::times_two);
    EXPECT_EQ(app::narration(play(times_two, "f4 i3 h9 f9 h8 f6 h7 d3 c8 i6")),
              "O played i6. The bottom right board is finished, so play stays in the right board.");
    EXPECT_EQ(app::narration(play(times_two, fmt::format("{} i5 roll:1", before_a_roll))),
              "X played i5 and won the right board. That board is finished, so one is drawn at "
              "random: the top left.");
}

TEST_F(Offline, UndoAgainstTheComputerGoesBackToThePlayersTurn) {
    ASSERT_TRUE(app.start({}, {app::ComputerSides::o, Level::easy}));
    take_turns("b2");
    EXPECT_EQ(error_of(app.play("a1"_move)), "it is the computer's turn");
    ASSERT_TRUE(runs_until([&] { return app.awaits_move(); }));
    const std::string answered = moves();
    ASSERT_TRUE(app.undo());
    EXPECT_EQ(moves(), "");
    ASSERT_TRUE(app.redo());
    EXPECT_EQ(moves(), answered);
}

TEST_F(Offline, UndoStopsAComputerThatWouldThinkForAnHour) {
    ASSERT_TRUE(app.start({.game = GameKind::ultimate},
                          {app::ComputerSides::o, Level::expert, std::chrono::hours{1}}));
    take_turns("e5");
    app.update(platform::now());
    ASSERT_TRUE(app.undo());
    app.update(platform::now());
    EXPECT_TRUE(app.awaits_move());
    EXPECT_EQ(moves(), "");
}

TEST_F(Offline, AHintIsForItsPositionOnly) {
    take_turns("a1 a2 b1 b2");
    ASSERT_TRUE(app.ask_for_hint());
    ASSERT_TRUE(runs_until([&] { return app.hint().has_value(); }));
    EXPECT_EQ(app.hint(), "c1"_move);
    take_turns("c3");
    EXPECT_FALSE(app.hint());
}

TEST_F(Offline, ANoticeLastsUntilTheNextChangeHoweverSoonThatComes) {
    app::Notice notice{app};
    take_turns("b2");
    notice.say("after the move");
    notice.expire();
    EXPECT_EQ(notice.text(), "after the move");
    notice.say("before the move");
    take_turns("a1");
    notice.expire();
    EXPECT_EQ(notice.text(), "");
}

TEST_F(Offline, AFinishedGameIsKeptAndCanBePlayedOnFromAnyMove) {
    take_turns("b1 a2 b2 c2 b3");
    ASSERT_TRUE(app.rematch());
    app::Replay replay{app::load_record(storage.records().at(0)).value()};
    replay.step_back();
    replay.step_back();
    ASSERT_TRUE(app.play_on_from(replay.shown()));
    take_turns("b3");
    EXPECT_EQ(moves(), "b1 a2 b2 b3");
    EXPECT_EQ(app.match().scores[Outcome::x_wins], 1);
}

TEST_F(Offline, WithNoRelayHostingFailsAndTheGameIsUntouched) {
    take_turns("b2");
    EXPECT_EQ(error_of(app.host()), "Relay URL not configured");
    EXPECT_EQ(error_of(app.join("K7QF2M")), "Relay URL not configured");
    take_turns("a1");
    EXPECT_EQ(moves(), "b2 a1");
}

}  // namespace
}  // namespace noughts::test
