#include "client/text/games.hpp"
#include "client/text/narration.hpp"
#include "common/record/record.hpp"
#include "tests/simulation/machine.hpp"

namespace noughts::test {
namespace {

namespace command = app::command;

class Offline : public testing::Test {
protected:
    Offline() { machine.start({.seed = 1}, {}); }

    // Says yes, if it is asked.
    std::string perform(const app::Command& step) {
        const auto done = machine.app().perform(step);
        return error_of(machine.view().question ? machine.app().reply(app::Reply::yes) : done);
    }

    void take_turns(std::string_view moves) {
        for (const std::string& move : split(moves)) {
            ASSERT_EQ(perform(command::Play{*parse_move(move)}), "no error");
        }
    }

    const app::TableView& table() const { return machine.table(); }
    std::string moves() const { return moves_of(table().match.game); }

    Strings results() const {
        Strings found;
        for (const std::string& record : machine.files_in(app::Folder::records)) {
            found.push_back(text::describe_progress(read_record(record).value()));
        }
        return found;
    }

    Machine machine;
};

TEST_F(Offline, UndoingAFinishedGameTakesBackItsScore) {
    take_turns("b1 a2 b2 c2 b3");
    perform(command::Undo{});
    EXPECT_EQ(table().scores, Scores{});
    perform(command::Redo{});
    EXPECT_EQ(table().scores[Outcome::x_wins], 1);
    perform(command::ResetScores{});
    EXPECT_EQ(perform(command::Undo{}), "no error");
    EXPECT_EQ(table().scores, Scores{});
}

TEST_F(Offline, OnlyTheResultThatStandsIsKeptEvenAcrossARestart) {
    take_turns("b1 a2 b2 c3 b3");
    EXPECT_THAT(results(), ElementsAre("X won in 5 moves"));
    machine.start({.opening = app::Opening::resume}, {});
    perform(command::Undo{});
    take_turns("a1 b3 c2 a3");
    EXPECT_THAT(results(), ElementsAre("O won in 8 moves"));
    perform(command::Rematch{});
    take_turns("b2");
    perform(command::Undo{});
    EXPECT_THAT(results(), ElementsAre("O won in 8 moves"));
}

TEST_F(Offline, AResignedGameIsNotDescribedAsWonOnTheBoard) {
    take_turns("b2");
    perform(command::Resign{});
    EXPECT_EQ(text::describe_progress(table().match.game), "O resigned after 1 move");
}

TEST_F(Offline, AnotherMoveEndsTheChanceToRedo) {
    take_turns("b2 a1");
    perform(command::Undo{});
    EXPECT_TRUE(table().allows.redo);
    take_turns("c1");
    EXPECT_FALSE(table().allows.redo);
}

TEST_F(Offline, PlayingAMoveAgainDoesNotRollAfresh) {
    for (int round = 0; round < 10; ++round) {
        perform(command::NewGame{{.game = GameKind::times_two}});
        take_turns(before_a_roll);
        take_turns(forcing_a_roll);
        const std::string rolled = moves();
        perform(command::Undo{});
        EXPECT_EQ(moves(), before_a_roll);
        take_turns("g4");
        perform(command::Undo{});
        take_turns(forcing_a_roll);
        EXPECT_EQ(moves(), rolled);
    }
}

TEST_F(Offline, TheStatusSaysWhyPlayStaysOrABoardIsDrawn) {
    const auto times_two = plain(GameKind::times_two);
    EXPECT_EQ(text::narration(play(times_two, "f4 i3 h9 f9 h8 f6 h7 d3 c8 i6")),
              "O played i6. The bottom right board is finished, so play stays in the right board.");
    EXPECT_EQ(text::narration(play(times_two, fmt::format("{} i5 roll:1", before_a_roll))),
              "X played i5 and won the right board. That board is finished, so one is drawn at "
              "random: the top left.");
}

TEST_F(Offline, UndoAgainstTheComputerGoesBackToThePlayersTurn) {
    perform(command::NewGame{{}, {app::ComputerSides::o, Level::easy}});
    take_turns("b2");
    EXPECT_EQ(perform(command::Play{"a1"_move}), "it is the computer's turn");
    machine.app().tick({});
    ASSERT_TRUE(table().awaits_move());
    const std::string answered = moves();
    perform(command::Undo{});
    EXPECT_EQ(moves(), "");
    perform(command::Redo{});
    EXPECT_EQ(moves(), answered);
}

TEST_F(Offline, AHintIsForItsPositionOnly) {
    take_turns("a1 a2 b1 b2");
    perform(command::Hint{});
    machine.app().tick({});
    EXPECT_EQ(table().hint, "c1"_move);
    take_turns("c3");
    EXPECT_FALSE(table().hint);
}

TEST_F(Offline, ANoticeLastsUntilTheNextChangeHoweverSoonThatComes) {
    perform(command::NewGame{{}, {app::ComputerSides::o, Level::easy}});
    take_turns("b2");
    machine.app().notify(app::Feedback{"before the computer's move"});
    machine.app().tick({});
    EXPECT_THAT(machine.view().notices, IsEmpty());
    machine.app().notify(app::Feedback{"after it"});
    machine.app().tick({});
    EXPECT_EQ(text::sentences_for(machine.view().notices), "after it");
}

TEST_F(Offline, AFinishedGameIsKeptAndCanBePlayedOnFromAnyMove) {
    take_turns("b1 a2 b2 c2 b3");
    perform(command::Open{app::screen::Games{}});
    perform(command::OpenRecord{machine.view().games->entries.at(0).file.name});
    perform(app::StudyStep::back);
    perform(app::StudyStep::back);
    perform(command::PlayOn::from(*machine.view().place.top<app::Study>(), {}));
    take_turns("b3");
    EXPECT_EQ(moves(), "b1 a2 b2 b3");
    EXPECT_EQ(table().scores[Outcome::x_wins], 1);
    EXPECT_THAT(results(), ElementsAre("X won in 5 moves"));
}

TEST_F(Offline, WithNoRelayHostingFailsAndTheGameIsUntouched) {
    machine.start({.asks_questions = false, .remembers_player = false}, {});
    take_turns("b2");
    EXPECT_EQ(perform(command::Host{}), "Relay URL not configured");
    EXPECT_EQ(perform(command::Join{"K7QF2M"}), "Relay URL not configured");
    take_turns("a1");
    EXPECT_EQ(moves(), "b2 a1");
}

TEST_F(Offline, TheLastChoiceOfEveryOptionOutlivesGamesThatDoNotUseIt) {
    Settings gomoku{.game = GameKind::mnk, .mnk = {{12, 12}, 5}, .stars = StarPattern::random};
    perform(command::NewGame{gomoku, {.level = Level::hard}});
    machine.start({.settings = {.game = GameKind::ultimate}, .chooses_game = true}, {});
    perform(machine.view().next_game);
    machine.start({.settings = {.game = GameKind::three_by_three}, .chooses_game = true}, {});
    perform(command::NewGame{.settings = {.game = GameKind::four_by_four},
                             .chose_every_option = false});
    machine.start({}, {});
    gomoku.game = GameKind::four_by_four;
    EXPECT_EQ(machine.view().next_game, (command::NewGame{gomoku, {.level = Level::hard}}));
}

TEST_F(Offline, EverythingThatAFullDiskRefusedIsWrittenOnceItHasRoom) {
    machine.disk_is_full = true;
    perform(command::NewGame{{.arrows = 9}});
    take_turns("b1 a2 b2 c2 b3");
    machine.disk_is_full = false;
    machine.app().tick(Instant{Seconds{1}});
    machine.start({.opening = app::Opening::resume}, {});
    EXPECT_EQ(moves(), "b1 a2 b2 c2 b3");
    EXPECT_EQ(machine.view().preferences.settings.arrows, 9);
    EXPECT_THAT(results(), ElementsAre("X won in 5 moves"));
}

TEST_F(Offline, QuittingAsksOnlyWhileTheGameIsNotSaved) {
    machine.disk_is_full = true;
    take_turns("b2");
    machine.app().perform(command::Quit{});
    EXPECT_TRUE(machine.view().question);
    machine.disk_is_full = false;
    machine.app().tick(Instant{Seconds{1}});
    EXPECT_FALSE(machine.view().question);
}

}  // namespace
}  // namespace noughts::test
