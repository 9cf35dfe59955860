#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/rules/side.hpp"

namespace noughts::terminal {

using Lines = std::vector<std::string>;

enum class Ink : std::uint8_t { plain, x, o, star, faint, strong, active };

constexpr Ink ink_of(Side side) {
    return side == Side::x ? Ink::x : Ink::o;
}

// What the output can show. Colour only ever repeats what the characters already say.
struct Style {
    bool colour = false;
    bool unicode = false;

    static Style of_standard_output();

    std::string paint(std::string_view text, Ink ink) const;
};

// In columns, not counting colour codes.
int visible_width(std::string_view text);
Lines wrap_to(std::string_view text, int width);
std::string joined(const Lines& lines);

}  // namespace noughts::terminal
