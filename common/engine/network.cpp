#include "common/engine/network.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/base/embedded.hpp"

namespace noughts::engine {
namespace {

template <class AnyNetwork, class Visit>
void for_each_weight(AnyNetwork& network, Visit visit) {
    for (auto& layer : network.input) {
        std::ranges::for_each(layer, visit);
    }
    std::ranges::for_each(network.output, visit);
}

}  // namespace

const Network& Network::shipped(Fallback game) {
    static const Network ultimate = from_bytes(embedded::ultimate_weights());
    static const Network times_two = from_bytes(embedded::times_two_weights());
    return game == Fallback::free_choice ? ultimate : times_two;
}

Network Network::from_bytes(std::span<const unsigned char> bytes) {
    if (bytes.size() != (feature::count + 1) * sizeof(Layer)) {
        throw std::invalid_argument("the weights do not fit the network");
    }
    Network network;
    for_each_weight(network, [&bytes](std::int16_t& weight) {
        weight = static_cast<std::int16_t>(bytes[0] | bytes[1] << 8);
        bytes = bytes.subspan(2);
    });
    return network;
}

std::string Network::to_bytes() const {
    std::string bytes;
    for_each_weight(*this, [&bytes](std::int16_t weight) {
        bytes += {static_cast<char>(weight & 0xFF), static_cast<char>(weight >> 8)};
    });
    return bytes;
}

Score Network::evaluate(const NestedPosition& position) const {
    // Listing first lets the sum below stay in registers.
    std::array<const Layer*, feature::count> active;
    std::size_t count = 0;
    for_each_feature(position, [&](int index) { active[count++] = &input[index]; });

    Layer hidden{};
    for (const Layer* weights : std::span{active}.first(count)) {
        for (int i = 0; i < hidden_size; ++i) {
            hidden[i] = static_cast<std::int16_t>(hidden[i] + (*weights)[i]);
        }
    }
    int sum = 0;
    for (int i = 0; i < hidden_size; ++i) {
        sum += std::max(hidden[i], std::int16_t{0}) * output[i];
    }
    return estimate(static_cast<float>(sum) / (one * one));
}

}  // namespace noughts::engine
