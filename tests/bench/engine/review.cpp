#include "tests/bench/engine/review.hpp"

#include "common/engine/report.hpp"
#include "tests/bench/engine/contest.hpp"
#include "tests/bench/report.hpp"

namespace noughts::bench {
namespace {

Game self_play(const Settings& settings, Level level, Seed seed) {
    Random random{seed};
    const Player player = engine_player(level, Milliseconds{50});
    Game game{make_setup(settings, std::nullopt, random)};
    while (!game.position().is_over()) {
        const Position& position = game.position();
        std::ignore = game.play(position.awaits_roll() ? position.nested()->random_move(random)
                                                       : player(game, random));
    }
    return game;
}

std::string calibration(const Settings& settings, Level level, int games) {
    engine::Engine engine;
    int moves = 0;
    int mistakes = 0;
    int accuracy = 0;
    double seconds = 0;
    for (int seed = 0; seed < games; ++seed) {
        engine::Report review{self_play(settings, level, seed)};
        const auto gauge = cpu_gauge(Seconds{1});
        review.complete(engine);
        seconds += gauge(0);
        accuracy += review.accuracy(Side::x) + review.accuracy(Side::o);
        for (const engine::JudgedMove& move : review.moves()) {
            moves += move.verdict ? 1 : 0;
            mistakes += move.is_mistake() ? 1 : 0;
        }
    }
    return fmt::format(
        "accuracy {}; {:.1f}% of {} moves are mistakes or worse; {:.1f} s for 50 moves",
        accuracy / (2 * games), 100.0 * mistakes / moves, moves, 50 * seconds / moves);
}

}  // namespace

void calibrate_review(int games) {
    const Settings gomoku{
        .game = GameKind::mnk, .mnk = {{12, 12}, 5}, .arrows = 0, .stars = StarPattern::off};
    for (const auto& [name, settings] :
         {std::pair{"Ultimate", Settings{.game = GameKind::ultimate}},
          {"Times Two", Settings{.game = GameKind::times_two}},
          {"12,12,5", gomoku}}) {
        for (const Level level : values_of<Level>()) {
            report(fmt::format("Review of {}, {} against itself", name, name_of(level)),
                   calibration(settings, level, std::max(games / 10, 1)));
        }
    }
}

}  // namespace noughts::bench
