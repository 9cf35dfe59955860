#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "common/engine/nested_features.hpp"
#include "common/engine/score.hpp"

namespace noughts::engine {

// The learned evaluator of the nested games: one hidden layer, in fixed point.
// Its weights come from self-play, by tests/bench/train.
struct Network {
    static constexpr int hidden_size = 64;
    static constexpr int one = 256;
    using Layer = std::array<std::int16_t, hidden_size>;

    alignas(64) std::array<Layer, feature::count> input{};
    Layer output{};

    static const Network& shipped(Fallback game);

    // A weights file is `input` then `output`, as little-endian 16-bit numbers.
    static Network from_bytes(std::span<const unsigned char> bytes);
    std::string to_bytes() const;

    Score evaluate(const NestedPosition& position) const;
};

}  // namespace noughts::engine
