#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/base/names.hpp"

namespace noughts {

enum class Side : std::uint8_t { x, o };
template <>
inline constexpr auto names_of<Side> = names("x", "o");

inline constexpr std::array both_sides{Side::x, Side::o};

constexpr Side opponent(Side side) {
    return side == Side::x ? Side::o : Side::x;
}

constexpr std::string_view letter(Side side) {
    return side == Side::x ? "X" : "O";
}

template <class T>
struct PerSide {
    std::array<T, 2> values{};

    constexpr T& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
    constexpr const T& operator[](Side side) const {
        return values[static_cast<std::size_t>(side)];
    }
    bool operator==(const PerSide&) const = default;
};

enum class Outcome : std::uint8_t { x_wins, o_wins, draw };
template <>
inline constexpr auto names_of<Outcome> = names("x", "o", "draw");

constexpr Outcome win_for(Side side) {
    return side == Side::x ? Outcome::x_wins : Outcome::o_wins;
}

constexpr std::optional<Side> winner_of(std::optional<Outcome> outcome) {
    if (!outcome || outcome == Outcome::draw) {
        return std::nullopt;
    }
    return outcome == Outcome::x_wins ? Side::x : Side::o;
}

}  // namespace noughts
