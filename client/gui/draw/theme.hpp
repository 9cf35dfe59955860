#pragma once

#include <cmath>
#include <cstdint>

#include "common/rules/side.hpp"

namespace noughts::gui {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Colour faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
    }

    constexpr Colour mixed(Colour other, float share) const {
        const auto mix = [share](float from, float to) {
            return static_cast<std::uint8_t>(from + (to - from) * share);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), alpha};
    }
};

// Every text colour has a contrast of 4.5:1 or more on every surface. A test holds them to it.
struct Palette {
    // Surfaces.
    Colour background;
    Colour panel;
    Colour board;
    Colour control;
    Colour lit;
    Colour rule;
    // Inks.
    Colour text;
    Colour quiet_text;
    Colour x;
    Colour o;
    Colour notice;
    Colour good;
    // The figure, which is never text.
    Colour star;
};

namespace theme {

inline constexpr Palette dark{.background = {18, 20, 25},
                              .panel = {28, 31, 38},
                              .board = {34, 38, 47},
                              .control = {45, 50, 62},
                              .lit = {56, 62, 77},
                              .rule = {72, 79, 96},
                              .text = {238, 240, 245},
                              .quiet_text = {168, 176, 192},
                              .x = {104, 180, 255},
                              .o = {255, 159, 67},
                              .notice = {255, 216, 77},
                              .good = {112, 219, 150},
                              .star = {255, 216, 77}};
inline constexpr Palette light{.background = {245, 244, 238},
                               .panel = {236, 234, 226},
                               .board = {255, 255, 255},
                               .control = {255, 255, 255},
                               .lit = {219, 216, 206},
                               .rule = {190, 188, 178},
                               .text = {24, 26, 32},
                               .quiet_text = {78, 84, 98},
                               .x = {14, 84, 176},
                               .o = {150, 60, 0},
                               .notice = {112, 78, 0},
                               .good = {16, 100, 56},
                               .star = {222, 152, 0}};

// The shell sets it before each scene.
inline Palette in_use = dark;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

inline constexpr const Colour& background = in_use.background;
inline constexpr const Colour& panel = in_use.panel;
inline constexpr const Colour& board = in_use.board;
inline constexpr const Colour& control = in_use.control;
inline constexpr const Colour& lit = in_use.lit;
inline constexpr const Colour& rule = in_use.rule;
inline constexpr const Colour& text = in_use.text;
inline constexpr const Colour& quiet_text = in_use.quiet_text;
inline constexpr const Colour& x = in_use.x;
inline constexpr const Colour& o = in_use.o;
inline constexpr const Colour& notice = in_use.notice;
inline constexpr const Colour& good = in_use.good;
inline constexpr const Colour& star = in_use.star;

// The one button on a screen that is the thing to do next, and its label.
inline constexpr Colour action = dark.good;
inline constexpr Colour grave_action = dark.o;
inline constexpr Colour on_action = dark.background;

inline Colour of(Side side) {
    return side == Side::x ? x : o;
}

inline Colour tint(Side side) {
    return board.mixed(of(side), 0.14F);
}

inline constexpr float radius = 12;
inline constexpr float gap = 8;

}  // namespace theme
}  // namespace noughts::gui
