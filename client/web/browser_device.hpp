#pragma once

#include "client/gui/device.hpp"
#include "client/web/canvas_surface.hpp"

namespace noughts::web {

class BrowserDevice final : public gui::Device {
public:
    explicit BrowserDevice(Script browser)
        : browser_(std::move(browser)), painter_(browser_["painter"]), surface_(painter_) {}

    gui::Surface& surface() override { return surface_; }
    gui::Point size() const override {
        return {painter_["width"].as<float>(), painter_["height"].as<float>()};
    }
    float density() const override { return painter_["density"].as<float>(); }
    bool scrolls_itself() const override { return true; }
    bool has_paths() const override { return false; }
    bool has_touch_keyboard() const override { return browser_["isTouched"].as<bool>(); }
    std::string search_form(std::string_view text) const override {
        return browser_.call<std::string>("searchForm", std::string{text});
    }
    void begin_frame(float height) override {
        surface_.begin_frame(height, gui::theme::background);
    }

    // A page sees the clipboard only as something is pasted.
    void note_pasted(std::string text) { pasted_ = std::move(text); }
    std::string clipboard() override { return pasted_; }
    void set_clipboard(const std::string& text) override { browser_.call<void>("copy", text); }
    bool can_share() const override { return browser_["canShare"].as<bool>(); }
    void share(const std::string& link) override { browser_.call<void>("share", link); }

    void play(gui::Sound sound) override {
        const std::vector<std::int16_t> samples = gui::synthesise(sound);
        browser_.call<void>("play", emscripten::typed_memory_view(samples.size(), samples.data()),
                            gui::sample_rate);
    }

private:
    Script browser_;
    Script painter_;
    CanvasSurface surface_;
    std::string pasted_;
};

}  // namespace noughts::web
