#pragma once

#include "common/engine/engine.hpp"

namespace noughts::engine {

// What any position is worth, even one that is over or awaits a roll.
Analysis assess(const Position& position, Engine& engine, Budget budget);

}  // namespace noughts::engine
