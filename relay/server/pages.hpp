#pragma once

#include <string>
#include <string_view>

#include "relay/rooms/metrics.hpp"
#include "relay/server/asio.hpp"
#include "relay/server/config.hpp"

namespace noughts::relay {

bool wants_websocket(const HttpRequest& request);

// Whole HTTP responses, ready to send.
std::string page(http::status status, std::string_view body);
std::string page_for(const HttpRequest& request, const Config& config, const Metrics& metrics,
                     Gauges gauges);

}  // namespace noughts::relay
