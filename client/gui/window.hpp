#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "client/gui/draw/canvas.hpp"
#include "client/gui/input.hpp"

// All that the game needs of SFML. Only the files in sfml/ include it.
namespace noughts::gui {

class Window {
public:
    // With no size, one that suits the screen.
    static std::unique_ptr<Window> open(std::optional<Point> size);

    virtual ~Window() = default;

    virtual std::optional<Input> poll() = 0;
    virtual Point size() const = 0;
    virtual void set_title(const std::string& title) = 0;

    virtual Surface& surface() = 0;
    virtual void begin_frame() = 0;
    virtual void end_frame() = 0;

    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
};

inline constexpr unsigned sample_rate = 44'100;

// Returns when the sound has ended. With no sound device it does nothing, and says nothing.
void play_samples(std::span<const std::int16_t> mono);

}  // namespace noughts::gui
