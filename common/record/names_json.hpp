#pragma once

#include <nlohmann/json.hpp>

#include "common/base/json.hpp"

namespace noughts {

// Cells or moves, as a list of their names.
template <class Items>
Json names_json(const Items& items) {
    Json list = Json::array();
    for (const auto item : items) {
        list.push_back(to_string(item));
    }
    return list;
}

}  // namespace noughts
