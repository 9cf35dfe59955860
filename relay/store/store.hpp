#pragma once

#include <memory>
#include <string>

#include "common/base/result.hpp"
#include "relay/rooms/letter_store.hpp"

namespace noughts::relay {

// Makes the file if there is none. One that is damaged, newer or in use is left as it is.
Result<std::unique_ptr<LetterStore>> open_store(const std::string& file);

}  // namespace noughts::relay
