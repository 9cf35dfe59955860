#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace noughts::terminal {

// Gathers keys into a line. The terminal cannot do this for us: the screen is redrawn for an
// opponent's move in the middle of a line, and some keys act without Enter.
class LineEditor {
public:
    const std::string& text() const { return text_; }

    // The line, when `key` completes one. Any of `instant_keys` does so at the start of a line.
    std::optional<std::string> press(char key, std::string_view instant_keys);

    // Escape alone is a key, and not the start of a sequence.
    void end_of_burst() { escape_ = escape_ == Escape::begun ? Escape::none : escape_; }

private:
    enum class Escape : std::uint8_t { none, begun, in_sequence };

    std::string text_;
    Escape escape_ = Escape::none;
};

}  // namespace noughts::terminal
