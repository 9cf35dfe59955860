#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/engine/network.hpp"

namespace noughts::train {

using Features = std::vector<std::int16_t>;

// The network in floating point, where it can learn.
class FloatNetwork {
public:
    explicit FloatNetwork(Random& random);

    // One step of gradient descent on the squared error, which it returns.
    float learn(const Features& features, float target, float rate);

    engine::Network quantised() const;

private:
    using Layer = std::array<float, engine::Network::hidden_size>;

    std::vector<Layer> input_;
    Layer output_{};
};

}  // namespace noughts::train
