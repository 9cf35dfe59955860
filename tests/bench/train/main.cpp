// Learns the weights of one nested game from self-play, starting from nothing.

#include <deque>
#include <fstream>

#include "common/base/exit_code.hpp"
#include "common/engine/nested_line.hpp"
#include "common/engine/search.hpp"
#include "tests/bench/train/float_network.hpp"

namespace noughts::train {
namespace {

constexpr const char* program = "noughts-train";
constexpr int games_per_generation = 1000;
constexpr int nodes_per_move = 600;
constexpr std::size_t remembered_positions = 1'500'000;
constexpr int lessons_per_generation = 1'000'000;
// How much of a position's target comes from what happened later, and not from its own search.
constexpr float hindsight = 0.7F;

struct Example {
    Features features;
    float target;
};

// A symmetry that is applied to boards and squares alike keeps the rules.

std::int16_t transformed_feature(int index, int symmetry) {
    if (index >= engine::feature::free_choice) {
        return static_cast<std::int16_t>(index);
    }
    int group = index / Square::count;
    if (group < engine::feature::boards_won) {
        group += Square{group % Square::count}.turned(symmetry).index() - group % Square::count;
    }
    return static_cast<std::int16_t>(group * Square::count +
                                     Square{index % Square::count}.turned(symmetry).index());
}

class SelfPlay {
public:
    explicit SelfPlay(GameKind game) : start_(Setup::plain(game)) {}

    void play_game(const engine::Network& network) {
        struct Turn {
            NestedPosition position;
            float value_for_x;
            bool explored;
        };
        std::vector<Turn> turns;
        NestedPosition position = start_;
        while (!position.outcome()) {
            Move move = position.random_move(random_);
            if (!position.awaits_roll()) {
                const engine::Choice choice = search(position, network);
                const float value =
                    std::clamp(static_cast<float>(choice.score) / engine::sure_thing, -1.0F, 1.0F);
                const bool explores = random_.percent(turns.size() < 6 ? 50 : 5);
                turns.push_back({position, value * sign(position.turn()), explores});
                move = explores ? move : choice.move;
            }
            position.apply(move);
        }
        const auto winner = winner_of(position.outcome());
        float target = winner ? sign(*winner) : 0;
        for (; !turns.empty(); turns.pop_back()) {
            const Turn& turn = turns.back();
            target =
                turn.explored ? turn.value_for_x : std::lerp(turn.value_for_x, target, hindsight);
            remember(turn.position, target * sign(turn.position.turn()));
        }
    }

    float teach(FloatNetwork& network, float rate) {
        double error = 0;
        Features features;
        for (int lesson = 0; lesson < lessons_per_generation; ++lesson) {
            const Example& example = examples_[random_.below(static_cast<int>(examples_.size()))];
            const int symmetry = random_.below(Square::symmetries);
            features = example.features;
            for (std::int16_t& index : features) {
                index = transformed_feature(index, symmetry);
            }
            error += network.learn(features, example.target, rate);
        }
        return static_cast<float>(error / lessons_per_generation);
    }

private:
    static float sign(Side side) { return side == Side::x ? 1 : -1; }

    engine::Choice search(const NestedPosition& position, const engine::Network& network) {
        table_.forget();
        engine::NestedLine line{position, network};
        engine::Budget budget = engine::Budget::of_nodes(nodes_per_move);
        return engine::Search{
            line, table_, budget, {.depth = 60, .threat_depth = 0, .blur = 100}, random_.next()}
            .deepen();
    }

    void remember(const NestedPosition& position, float target) {
        Features features;
        engine::for_each_feature(
            position, [&](int index) { features.push_back(static_cast<std::int16_t>(index)); });
        examples_.push_back({features, target});
        if (examples_.size() > remembered_positions) {
            examples_.pop_front();
        }
    }

    NestedPosition start_;
    Random random_{1};
    engine::Table table_;
    std::deque<Example> examples_;
};

ExitCode run(std::span<char*> arguments) {
    const auto game = arguments.size() == 4 ? from_name<GameKind>(arguments[1]) : std::nullopt;
    const auto generations = game ? parse_integer(arguments[2]) : std::nullopt;
    if (!generations || !is_nested(*game)) {
        return fail(program, "usage: noughts-train ultimate|times-two GENERATIONS FILE",
                    ExitCode::wrong_call);
    }
    Random random{0};
    FloatNetwork network{random};
    SelfPlay self_play{*game};
    for (int generation = 0; generation < *generations; ++generation) {
        const engine::Network player = network.quantised();
        for (int i = 0; i < games_per_generation; ++i) {
            self_play.play_game(player);
        }
        const float progress = static_cast<float>(generation) / static_cast<float>(*generations);
        const float error = self_play.teach(network, std::lerp(0.01F, 0.0005F, progress));
        fmt::print("generation {}: mean squared error {:.4f}\n", generation + 1, error);
        if (!(std::ofstream{arguments[3], std::ios::binary} << network.quantised().to_bytes())) {
            return fail(program, fmt::format("cannot write {}", arguments[3]));
        }
    }
    return ExitCode::success;
}

}  // namespace
}  // namespace noughts::train

int main(int argc, char** argv) {
    return noughts::run_program(noughts::train::program,
                                [&] { return noughts::train::run({argv, argv + argc}); });
}
