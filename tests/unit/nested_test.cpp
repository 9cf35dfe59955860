#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

TEST(Nested, AnIllegalMoveHasItsReason) {
    const Position sent = play(plain(GameKind::ultimate), "e5").position();
    EXPECT_EQ(sent.check("e5"_move), Illegal::taken);
    EXPECT_EQ(sent.check("a1"_move), Illegal::wrong_board);
    EXPECT_EQ(sent.check("j1"_move), Illegal::off_board);
    EXPECT_EQ(sent.check("up"_move), Illegal::no_arrows_in_game);
    const Position free =
        play(plain(GameKind::ultimate), "h1 e2 f4 h2 d4 b2 e4 e1 d2 b5").position();
    EXPECT_EQ(free.check("e6"_move), Illegal::finished_board);
}

TEST(Nested, WhenARollIsDueOnlyAnUnfinishedBoardMayComeNext) {
    const Position position =
        play(plain(GameKind::times_two), fmt::format("{} {}", before_a_roll, forcing_a_roll))
            .position();
    EXPECT_EQ(position.check("a1"_move), Illegal::roll_due);
    EXPECT_EQ(position.check("roll:6"_move), Illegal::finished_board);
    EXPECT_EQ(position.after("roll:1"_move)->nested()->playable_boards(),
              SquareSet::only(Square{0}));
}

TEST(Nested, TheQuickRandomMoveIsTheRandomMove) {
    for (int seed = 0; seed < 100; ++seed) {
        NestedPosition slow{plain(seed % 2 == 0 ? GameKind::ultimate : GameKind::times_two)};
        NestedPosition quick = slow;
        Random slow_random{static_cast<Seed>(seed)};
        Random quick_random = slow_random;
        while (!slow.outcome()) {
            slow.apply(slow.random_move(slow_random));
            quick.apply_random(quick_random);
            ASSERT_EQ(quick, slow);
        }
    }
}

TEST(Nested, TheNumberPadHasSevenAtTheTopLeft) {
    EXPECT_EQ(Square::on_number_pad(7), Square::in_reading_order(1));
    EXPECT_EQ(Square::on_number_pad(3), Square::in_reading_order(9));
    EXPECT_EQ(Square::in_reading_order(2).number_on_pad(), 8);
}

}  // namespace
}  // namespace noughts::test
