#pragma once

#include "common/base/result.hpp"
#include "relay/server/config.hpp"

namespace noughts::relay {

// Asks the relay that `config` describes for /healthz, for images that hold no other program.
Result<> check_health(const Config& config);

bool is_ip_address(const std::string& text);

}  // namespace noughts::relay
