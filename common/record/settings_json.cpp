#include "common/record/settings_json.hpp"

#include <functional>

#include <nlohmann/json.hpp>

#include "common/record/details.hpp"
#include "common/rules/setting_list.hpp"

namespace noughts {

Json mnk_json(Mnk mnk) {
    return {{"rows", mnk.size.rows}, {"cols", mnk.size.cols}, {"k", mnk.k}};
}

Mnk read_mnk(const Fields& fields) {
    return Mnk{{fields.integer("rows", side_range), fields.integer("cols", side_range)},
               fields.integer("k", k_range)}
        .clamped();
}

namespace {

// Is told of a field that cannot be read, and may throw.
using OnFault = std::function<void(std::string_view name, const BadData& fault)>;

void attempt(std::string_view name, const std::function<void()>& read, const OnFault& on_fault) {
    try {
        read();
    } catch (const BadData& fault) {
        on_fault(name, fault);
    }
}

Settings read_each(const Fields& fields, const OnFault& on_fault) {
    Settings settings;
    const auto read_number = [&](std::string_view name, int& value, Range range) {
        attempt(name, [&] { value = fields.integer(name, range); }, on_fault);
    };
    for_each_setting(
        [&]<class Value>(const Setting& setting, Value& value) {
            const std::string_view name = setting.name;
            if (setting.in_files != Setting::InFiles::required && !fields.has(name)) {
                return;
            }
            if constexpr (std::is_same_v<Value, Mnk>) {
                read_number("rows", value.size.rows, side_range);
                read_number("cols", value.size.cols, side_range);
                read_number("k", value.k, k_range);
                value = value.clamped();
            } else if constexpr (std::is_same_v<Value, int>) {
                read_number(name, value, setting.range);
            } else if constexpr (std::is_same_v<Value, bool>) {
                attempt(name, [&] { value = fields.flag(name, value); }, on_fault);
            } else if constexpr (Named<Value>) {
                attempt(name, [&] { value = fields.choice<Value>(name); }, on_fault);
            } else {
                attempt(name, [&] { value = read_clock(fields); }, on_fault);
            }
        },
        settings);
    return settings;
}

}  // namespace

Json settings_json(const Settings& settings) {
    const Settings defaults;
    Json json;
    for_each_setting(
        [&json]<class Value>(const Setting& setting, const Value& value, const Value& usual) {
            if (setting.in_files == Setting::InFiles::omitted_if_usual && value == usual) {
                return;
            }
            if constexpr (std::is_same_v<Value, Mnk>) {
                json.update(mnk_json(value));
            } else if constexpr (Named<Value>) {
                json[setting.name] = name_of(value);
            } else if constexpr (std::is_integral_v<Value>) {
                json[setting.name] = value;
            } else {
                json[setting.name] = to_string(*value);
            }
        },
        settings, defaults);
    return json;
}

Settings read_settings(const Fields& fields) {
    Settings settings = read_each(fields, [](std::string_view name, const BadData& fault) {
        if (name != "stars") {
            throw BadData{fault};
        }
    });
    // A later version's pattern can still be played, since a game lists its starred cells.
    settings.stars = from_name<StarPattern>(fields.text("stars")).value_or(StarPattern::random);
    return settings;
}

Settings read_edited_settings(const Fields& fields, std::vector<std::string>& faults) {
    return read_each(fields, [&](std::string_view name, const BadData& fault) {
        if (fields.has(name)) {
            faults.emplace_back(fault.what());
        }
    });
}

}  // namespace noughts
