#include "client/app/storage/preferences.hpp"

#include <nlohmann/json.hpp>

#include "common/record/settings_json.hpp"

namespace noughts::app {
namespace {

constexpr int preferences_format = 1;

Preferences preferences_from(const Fields& fields) {
    fields.check_format(preferences_format);
    const Preferences usual;
    return {.relay = fields.has("relay") ? printable(fields.text("relay"), 2000) : usual.relay,
            .sound = fields.flag("sound", usual.sound),
            .animation = fields.flag("animation", usual.animation),
            .scale_percent = fields.has("scale_percent")
                                 ? fields.integer("scale_percent", scale_percent_range)
                                 : usual.scale_percent,
            .settings =
                fields.has("settings") ? read_settings(fields.object("settings")) : usual.settings,
            .level = fields.has("level") ? fields.choice<Level>("level") : usual.level};
}

}  // namespace

std::string write_preferences(const Preferences& preferences) {
    return to_text({{"format", preferences_format},
                    {"relay", preferences.relay},
                    {"sound", preferences.sound},
                    {"animation", preferences.animation},
                    {"scale_percent", preferences.scale_percent},
                    {"settings", settings_json(preferences.settings)},
                    {"level", name_of(preferences.level)}}) +
           '\n';
}

Result<Preferences> read_preferences(std::string_view text) {
    return reading([text] { return preferences_from(Fields{parse_json(text)}); });
}

}  // namespace noughts::app
