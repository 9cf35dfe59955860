#pragma once

// Where 1.1 had it.
#include "common/record/level.hpp"
