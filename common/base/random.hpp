#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

namespace noughts {

using Seed = std::uint64_t;

constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t hash_of(std::initializer_list<std::uint64_t> words) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) {
        hash = scramble(hash + word + 0x9e3779b97f4a7c15U);
    }
    return hash;
}

// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
// Not for secrets.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    constexpr int below(int bound) { return scaled(next() >> 32U, bound); }

    // Two independent numbers for the price of one.
    constexpr std::pair<int, int> below_each(int first_bound, int second_bound) {
        const std::uint64_t bits = next();
        return {scaled(bits >> 32U, first_bound), scaled(bits & 0xFFFFFFFFU, second_bound)};
    }

    constexpr bool percent(int chance) { return below(100) < chance; }

private:
    static constexpr int scaled(std::uint64_t thirty_two_bits, int bound) {
        return static_cast<int>((thirty_two_bits * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    std::uint64_t state_;
};

}  // namespace noughts
