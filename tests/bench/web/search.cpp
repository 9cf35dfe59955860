// The same searches, built natively and for the page. It prints a line for each game: its name, the
// seconds taken, and the moves chosen.

#include <chrono>

#include "common/base/exit_code.hpp"
#include "common/engine/engine.hpp"
#include "common/rules/game.hpp"
#include "common/rules/settings.hpp"

namespace noughts::bench {
namespace {

constexpr std::int64_t nodes_a_move = 60'000;
constexpr int positions = 12;

void measure(engine::Engine& searcher, const Settings& settings) {
    using Clock = std::chrono::steady_clock;
    Random random{1};
    std::string chosen;
    Clock::duration taken{};
    // The first search is not timed: it loads the network, and lets a browser optimise the code.
    for (int i = -1; i < positions; ++i) {
        Game game{make_setup(settings, std::nullopt, random)};
        for (int move = 0; move < i % (is_nested(settings.game) ? 10 : 3); ++move) {
            std::ignore = game.play(game.position().visit(
                [&](const auto& family) { return family.random_move(random); }));
        }
        const auto start = Clock::now();
        chosen += to_string(
            searcher.analyse(game.position(), engine::Budget::of_nodes(nodes_a_move)).move);
        taken += i >= 0 ? Clock::now() - start : Clock::duration{};
    }
    fmt::print("{} {} {}\n", name_of(settings.game), std::chrono::duration<double>{taken}.count(),
               chosen);
}

ExitCode run() {
    engine::Engine searcher;
    for (const GameKind game : values_of<GameKind>()) {
        measure(searcher, {.game = game, .mnk = {{12, 12}, 5}});
    }
    return ExitCode::success;
}

}  // namespace
}  // namespace noughts::bench

int main() {
    return noughts::run_program("noughts-bench-web", noughts::bench::run);
}
