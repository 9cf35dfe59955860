#pragma once

#include <string>

#include "common/base/result.hpp"
#include "common/engine/level.hpp"
#include "common/rules/settings.hpp"

namespace noughts::app {

inline constexpr Range scale_percent_range{75, 300};

struct Preferences {
    std::string relay;
    bool sound = true;
    bool animation = true;
    int scale_percent = 100;
    // Those of the last game started.
    Settings settings;
    Level level = Level::medium;

    bool operator==(const Preferences&) const = default;
};

std::string write_preferences(const Preferences& preferences);

// What the file leaves out has its default.
Result<Preferences> read_preferences(std::string_view text);

}  // namespace noughts::app
