#include "client/gui/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::gui {
namespace {

// In hertz.
std::vector<double> notes_of(Sound sound) {
    switch (sound) {
        case Sound::mark: return {440};
        case Sound::slide: return {330, 262};
        case Sound::star: return {880, 1319};
        case Sound::your_turn: return {587, 784};
        case Sound::win: return {523, 659, 784, 1047};
        case Sound::loss: return {392, 330, 262};
        case Sound::draw: return {440, 392, 440};
        case Sound::match_won: return {523, 523, 659, 784, 659, 784, 1047, 1319};
        case Sound::low_time: return {988, 988, 988};
        case Sound::chat: return {698};
    }
    return {};
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
    constexpr std::size_t between_notes = sample_rate * 8 / 100;
    constexpr std::size_t note_length = sample_rate * 16 / 100;
    constexpr double loudness = 4000;
    const std::vector<double> notes = notes_of(sound);
    std::vector<std::int16_t> samples((notes.size() - 1) * between_notes + note_length);
    for (std::size_t note = 0; note < notes.size(); ++note) {
        for (std::size_t i = 0; i < note_length; ++i) {
            const double time = static_cast<double>(i) / sample_rate;
            // A quick rise and a fall to nothing, so that neither end clicks.
            const double envelope =
                std::min(time / 0.004, 1.0) * std::pow(1 - static_cast<double>(i) / note_length, 3);
            std::int16_t& sample = samples[note * between_notes + i];
            sample = static_cast<std::int16_t>(
                sample + loudness * envelope * std::sin(2 * std::numbers::pi * notes[note] * time));
        }
    }
    return samples;
}

}  // namespace noughts::gui
