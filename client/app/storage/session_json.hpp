#pragma once

#include <string>
#include <vector>

#include "client/app/storage/session.hpp"

namespace noughts::app {

Json players_json(const Players& players);
Json session_json(const Session& session);
std::string write_session(const Session& session);

// These throw BadData. A fault that costs only one setting is added to `faults`.
Players read_players(const Fields& fields);
Session read_session(const Fields& fields, std::vector<std::string>* faults = nullptr);
Session parse_session(std::string_view text, std::vector<std::string>* faults = nullptr);

}  // namespace noughts::app
