#pragma once

#include <string>

#include "client/desktop/search_form.hpp"
#include "client/gui/device.hpp"

namespace noughts::test {

// A window that draws nothing. Its letters are about as wide as Inter's.
class MeasuringDevice final : public gui::Device, private gui::Surface {
public:
    explicit MeasuringDevice(gui::Point size) : pixels(size) {}

    gui::Point pixels;
    std::string copied;

    gui::Surface& surface() override { return *this; }
    gui::Point size() const override { return pixels; }
    void begin_frame(float /*height*/) override {}
    std::string clipboard() override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    std::string search_form(std::string_view text) const override {
        return desktop::search_form(text);
    }
    void play(gui::Sound /*sound*/) override {}

private:
    void fill(std::span<const gui::Point> /*outline*/, gui::Colour /*colour*/) override {}
    void stroke(std::span<const gui::Point> /*path*/, bool /*closed*/, float /*width*/,
                gui::Colour /*colour*/) override {}
    void block(gui::Rect /*rect*/, gui::Colour /*colour*/) override {}
    void cover(gui::Rect /*rect*/, gui::Colour /*colour*/) override {}
    void draw(std::u32string_view /*text*/, gui::Point /*start*/, gui::Font /*font*/,
              gui::Colour /*colour*/) override {}
    float width_of(std::u32string_view text, gui::Font font) const override {
        return static_cast<float>(text.size()) * font.size * (font.bold ? 0.54F : 0.5F);
    }
    void stamp(int /*kind*/, int /*size*/, gui::Point /*top_left*/, gui::Colour /*colour*/,
               const std::function<void(gui::Colour)>& /*draw*/) override {}
};

}  // namespace noughts::test
