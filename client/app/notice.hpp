#pragma once

#include <string>

#include "client/app/app.hpp"

namespace noughts::app {

// Words for the player about the match as it stands, which its next change makes stale.
class Notice {
public:
    explicit Notice(const App& app) : app_(&app) {}

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }
    void clear() { text_.clear(); }

    void say(std::string text) {
        text_ = std::move(text);
        said_at_ = app_->match().number;
    }

    // Call after each App::update. True if the match has changed since the last call or words.
    bool expire() {
        const bool is_stale = said_at_ != app_->match().number;
        if (is_stale) {
            say({});
        }
        return is_stale;
    }

private:
    const App* app_;
    std::string text_;
    EventNumber said_at_ = app_->match().number;
};

}  // namespace noughts::app
