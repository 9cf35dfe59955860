#include "tests/bench/train/float_network.hpp"

#include <algorithm>
#include <cmath>

namespace noughts::train {

FloatNetwork::FloatNetwork(Random& random) : input_(engine::feature::count) {
    const auto small = [&random] { return static_cast<float>(random.below(2001) - 1000) / 10'000; };
    for (Layer& layer : input_) {
        std::ranges::generate(layer, small);
    }
    std::ranges::generate(output_, small);
}

float FloatNetwork::learn(const Features& features, float target, float rate) {
    Layer hidden{};
    for (const int index : features) {
        std::ranges::transform(hidden, input_[index], hidden.begin(), std::plus{});
    }
    float sum = 0;
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        sum += std::max(hidden[i], 0.0F) * output_[i];
    }
    const float error = target - engine::squashed(sum);
    // The true slope vanishes at the ends, where a wrong answer most needs correcting.
    const float step = rate * error / std::sqrt(1 + sum * sum);
    Layer change{};
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        change[i] = hidden[i] > 0 ? step * output_[i] : 0;
        output_[i] += step * std::max(hidden[i], 0.0F) / 4;
    }
    for (const int index : features) {
        std::ranges::transform(input_[index], change, input_[index].begin(), std::plus{});
    }
    return error * error;
}

engine::Network FloatNetwork::quantised() const {
    const auto fixed = [](float weight) {
        return static_cast<std::int16_t>(std::lround(weight * engine::Network::one));
    };
    engine::Network network;
    for (std::size_t i = 0; i < input_.size(); ++i) {
        std::ranges::transform(input_[i], network.input[i].begin(), fixed);
    }
    std::ranges::transform(output_, network.output.begin(), fixed);
    return network;
}

}  // namespace noughts::train
