#pragma once

#include <cstdint>
#include <vector>

namespace noughts::gui {

enum class Sound : std::uint8_t {
    mark,
    slide,
    star,
    your_turn,
    win,
    loss,
    draw,
    match_won,
    low_time,
    chat
};

inline constexpr unsigned sample_rate = 44'100;

// One channel.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace noughts::gui
