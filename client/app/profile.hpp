#pragma once

#include "common/record/details.hpp"

namespace noughts::app {

// What the player brings to every table.
struct Profile {
    PlayerName name;
    bool allows_watchers = true;
    // Of whoever plays O, when two share this device.
    PlayerName second_name;

    bool operator==(const Profile&) const = default;
};

}  // namespace noughts::app
