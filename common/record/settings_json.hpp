#pragma once

#include "common/base/json.hpp"
#include "common/rules/settings.hpp"

namespace noughts {

// The readers throw BadData.

Json mnk_json(Mnk mnk);
Mnk read_mnk(const Fields& fields);

Json settings_json(const Settings& settings);
Settings read_settings(const Fields& fields);

}  // namespace noughts
