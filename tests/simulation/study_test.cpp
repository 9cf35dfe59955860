#include "client/text/study.hpp"

#include "tests/simulation/machine.hpp"

namespace noughts::test {
namespace {

namespace command = app::command;
using app::StudyStep;

class Studying : public testing::Test {
protected:
    Studying() { machine.start({}, {}); }

    const app::Study& study() const { return *machine.view().place.top<app::Study>(); }
    void open(const Game& game) { perform(command::Open{app::Study::of({game})}); }

    // And waits for the engine.
    std::string perform(const app::Command& step) {
        const app::Receipt done = machine.app().perform(step);
        while (machine.is_thinking()) {
            machine.app().tick({});
        }
        return error_of(done);
    }

    void try_moves(std::string_view moves) {
        for (const std::string& move : split(moves)) {
            ASSERT_EQ(perform(command::TryMove{*parse_move(move)}), "no error");
        }
    }

    Machine machine;
};

TEST_F(Studying, VariationsAreKeptAndNothingIsSaved) {
    open(play(with_arrows(0), "b2 b1 a1"));
    perform(command::GoTo{1});
    try_moves("a1 c3");
    EXPECT_THAT(perform(command::TryMove{"c3"_move}), HasSubstr("taken"));
    EXPECT_EQ(text::value_of(study().ranking->analysis), "Draw");

    perform(command::GoTo{1, true});
    EXPECT_THAT(study().variations.branches_at(1), ElementsAre("b1"_move, "a1"_move));
    try_moves("a1");
    EXPECT_EQ(moves_of(study().variations.line()), "b2 a1 c3");
    EXPECT_EQ(moves_of(study().variations.main_line()), "b2 b1 a1");
    EXPECT_THAT(machine.files_in(app::Folder::autosaves) + machine.files_in(app::Folder::records),
                IsEmpty());
}

TEST_F(Studying, InTimesTwoThePlayerPicksTheRoll) {
    machine.thinks_briefly = true;
    open(play(plain(GameKind::times_two), before_a_roll));
    try_moves(fmt::format("{} a1", forcing_a_roll));
    perform(StudyStep::other_roll);
    try_moves("i9");
    EXPECT_THAT(study().variations.branches_at(13), ElementsAre("roll:1"_move, "roll:9"_move));
}

TEST_F(Studying, ARetryHidesTheAnswerAndTakesAnyMoveAsGoodAsTheBest) {
    open(play(with_arrows(0), "b2 b1 a1 c3 a3 a2 c1"));
    perform(StudyStep::review);
    for (const char* corner : {"a1", "c3"}) {
        perform(StudyStep::retry);
        try_moves("a2");
        EXPECT_EQ(text::lesson(study()), "a2 is not good enough. Try another move.");
        EXPECT_FALSE(study().ranking);
        try_moves(corner);
        EXPECT_THAT(text::lesson(study()), HasSubstr("Yes"));
        perform(StudyStep::retry);
        EXPECT_FALSE(study().retry);
    }
}

TEST_F(Studying, TheListCountsResultsAgainstEachOpponentAndDeletes) {
    app::Files files{machine.store()};
    app::Records records{files, machine};
    const PlayerName hard = app::name_in_records(Level::hard);
    for (const Record& record : std::vector<Record>{
             {play({}, "b2 resign:o"), {.players = {{PlayerName{}, hard}}, .own_side = Side::x}},
             {play({}, "b1 resign:o"), {.players = {{hard, {}}}, .own_side = Side::o}},
             {play({}, "b1 draw"), {.players = {{PlayerName{"Blue"}, {}}}, .own_side = Side::o}},
             {play({}, "a2 draw")}}) {
        records.add(record, "");
    }
    perform(command::Open{app::screen::Games{}});
    EXPECT_THAT(machine.view().games->tallies(),
                ElementsAre(app::Tally{Level::hard, {}, 1, 0, 1},
                            app::Tally{{}, PlayerName{"Blue"}, 0, 1, 0}));

    perform(command::DeleteRecord{machine.view().games->entries.front().file.name});
    machine.app().reply(app::Reply::yes);
    EXPECT_EQ(machine.files_in(app::Folder::records).size(), 3U);
    EXPECT_EQ(app::players_in(machine.view().games->entries.back().record->details, {}),
              (app::Players{app::ComputerSides::o, Level::hard}));
}

TEST_F(Studying, ListingTheGamesChangesNoFile) {
    const app::FileId stale{app::Folder::autosaves, "autosave-1.json"};
    ASSERT_TRUE(machine.store().write(stale, "{"));
    perform(command::Open{app::screen::Games{}});
    EXPECT_THAT(machine.view().games->autosaves, IsEmpty());
    EXPECT_TRUE(machine.store().has(stale));
}

}  // namespace
}  // namespace noughts::test
