#pragma once

#include <string>
#include <vector>

#include "common/base/json.hpp"
#include "common/rules/settings.hpp"

namespace noughts {

// The readers throw BadData.

Json mnk_json(Mnk mnk);
Mnk read_mnk(const Fields& fields);

Json settings_json(const Settings& settings);
Settings read_settings(const Fields& fields);

// A field that is absent or wrong has its default, and a wrong one adds its fault to `faults`.
Settings read_edited_settings(const Fields& fields, std::vector<std::string>& faults);

}  // namespace noughts
