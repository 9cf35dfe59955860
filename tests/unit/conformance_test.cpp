// What all five games must do alike.

#include <unordered_set>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "common/record/position_json.hpp"
#include "common/record/record.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

ParsedJson with_lists_sorted(ParsedJson position) {
    for (const char* list : {"legal", "winning", "stars"}) {
        if (position.contains(list)) {
            std::sort(position[list].begin(), position[list].end());
        }
    }
    return position;
}

TEST(Vectors, EachRecordLeadsToItsPosition) {
    const Strings lines =
        split(read_text(in_source("tests/data/vectors/edge_cases.jsonl")), '\n') +
        split(read_text(in_source("tests/data/vectors/random_games.jsonl")), '\n');
    ASSERT_EQ(lines.size(), 177U);
    for (const std::string& line : lines) {
        const auto vector = ParsedJson::parse(line);
        const auto game = read_record(vector.at("record").dump());
        ASSERT_TRUE(game) << vector.at("name") << error_of(game);
        EXPECT_EQ(with_lists_sorted(ParsedJson::parse(write_position(game->position()))),
                  with_lists_sorted(vector.at("expect")))
            << vector.at("name");
    }
}

void count_sequences(const Position& position, std::span<long> counts) {
    const MoveList moves = position.legal_moves();
    counts.front() += moves.size();
    for (int i = 0; i < moves.size() && counts.size() > 1; ++i) {
        count_sequences(*position.after(moves[i]), counts.subspan(1));
    }
}

std::vector<long> perft(const Setup& setup, std::size_t depth) {
    std::vector<long> counts(depth);
    count_sequences(Position{setup}, counts);
    return counts;
}

TEST(Perft, Ultimate) {
    EXPECT_THAT(perft(plain(GameKind::ultimate), 7),
                ElementsAre(81, 720, 6336, 55080, 473256, 4020960, 33782544));
}

TEST(Perft, TimesTwo) {
    EXPECT_THAT(perft(plain(GameKind::times_two), 6), ElementsAre(9, 80, 704, 6120, 52584, 446448));
}

TEST(Perft, ArrowsAndStars) {
    EXPECT_THAT(perft(with_arrows(3, "a1 c1 a3 c3"), 5), ElementsAre(13, 160, 1876, 21116, 230100));
}

TEST(Perft, ArrowsThatDoNotEndTheTurn) {
    auto setup = with_arrows(1, "a1 c1 a3 c3");
    setup.arrows_end_turn = false;
    EXPECT_THAT(perft(setup, 6), ElementsAre(13, 144, 1524, 14896, 137180, 1200000));
}

void walk(const Position& position, std::array<int, 3>& games,
          std::unordered_set<std::uint64_t>& seen) {
    seen.insert(position.grid()->hash());
    if (const auto outcome = position.outcome()) {
        ++games[static_cast<std::size_t>(*outcome)];
    }
    for (const Move move : position.legal_moves()) {
        walk(*position.after(move), games, seen);
    }
}

TEST(Perft, PlainThreeByThreeHasItsKnownGamesAndPositions) {
    std::array<int, 3> games{};
    std::unordered_set<std::uint64_t> seen;
    walk(Position{with_arrows(0)}, games, seen);
    EXPECT_THAT(games, ElementsAre(131184, 77904, 46080));
    EXPECT_EQ(seen.size(), 5478U);
}

class EveryGame : public testing::TestWithParam<GameKind> {
protected:
    // Checks `property` after each move of 100 seeded random games.
    static void along_random_games(const std::function<void(const Game&, Random&)>& property) {
        const auto one_game = [&](Seed seed) {
            Random random{seed};
            Settings settings = random_settings(random);
            settings.game = GetParam();
            Game game{make_setup(settings, std::nullopt, random)};
            while (!game.position().is_over()) {
                RC_ASSERT(!game.position().legal_moves().empty());
                RC_ASSERT(game.play(game.position().visit([&](const auto& family) {
                                  return family.random_move(random);
                              }))
                              .has_value());
                property(game, random);
            }
        };
        rc::detail::TestParams fixed;
        fixed.seed = 1;
        const auto result = rc::detail::checkProperty(rc::detail::toProperty(one_game), {}, fixed);
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
    }
};

TEST_P(EveryGame, IsNeverStuckAndHasNoMovesAfterItsEnd) {
    along_random_games([](const Game& game, Random& /*random*/) {
        RC_ASSERT(game.position().legal_moves().empty() == game.position().is_over());
    });
}

TEST_P(EveryGame, ARecordReplaysToTheSamePosition) {
    along_random_games([](const Game& game, Random& random) {
        if (game.position().is_over() || random.percent(5)) {
            RC_ASSERT(read_record(write_record(game)).value() == game);
        }
    });
}

TEST_P(EveryGame, AMoveThatIsNotListedIsRefusedAndChangesNothing) {
    along_random_games([](const Game& game, Random& random) {
        const MoveList legal = game.position().legal_moves();
        for (int tries = 0; tries < 10; ++tries) {
            const Move move = Move::from_code(random.below("resign:x"_move.code()));
            const bool is_listed = std::ranges::find(legal, move) != legal.end();
            Game copy = game;
            RC_ASSERT(copy.play(move).has_value() == is_listed);
            RC_ASSERT(is_listed || copy == game);
        }
    });
}

TEST_P(EveryGame, HasAWinnerExactlyWhenAShapeIsComplete) {
    along_random_games([](const Game& game, Random& /*random*/) {
        const Position& position = game.position();
        if (const GridPosition* grid = position.grid();
            grid != nullptr && (position.is_over() || grid->size().area() <= 25)) {
            const bool has_shape = std::ranges::any_of(grid->shapes(), [&](const Shape& shape) {
                return std::ranges::all_of(shape.cells, [&](Cell cell) {
                    return grid->mark_at(cell) &&
                           grid->mark_at(cell) == grid->mark_at(shape.cells[0]);
                });
            });
            RC_ASSERT(has_shape == winner_of(position.outcome()).has_value());
        } else if (grid == nullptr) {
            RC_ASSERT(position.nested()->completed_lines().empty() !=
                      winner_of(position.outcome()).has_value());
        }
    });
}

TEST_P(EveryGame, EitherSideMayResignUntilTheEnd) {
    along_random_games([](const Game& game, Random& /*random*/) {
        const auto after = game.position().after("resign:o"_move);
        RC_ASSERT(after.has_value() != game.position().is_over());
        // RC_ASSERT evaluates both sides of an ||.
        if (after) {
            RC_ASSERT(after->outcome() == Outcome::x_wins);
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame, testing::ValuesIn(values_of<GameKind>()));

}  // namespace
}  // namespace noughts::test
