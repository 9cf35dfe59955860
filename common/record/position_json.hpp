#pragma once

#include <string>

#include "common/rules/position.hpp"

namespace noughts {

// The object that `noughts-cli replay --json` prints.
std::string write_position(const Position& position);

}  // namespace noughts
