#pragma once

#include "client/platform/files.hpp"

namespace noughts::platform {

// Where new content is written before it takes the place of `target`.
Path new_draft_of(const Path& target);

}  // namespace noughts::platform
