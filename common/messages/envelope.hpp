#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/json.hpp"
#include "common/match/letters.hpp"

// A letter between the peers holds ordinary messages, which may be old by the time that it is read.
namespace noughts::peer {

std::string write_letter(const std::vector<std::string>& messages);
// Empty for a message of any other type.
std::optional<std::vector<std::string>> read_letter(std::string_view text);

// As parts of other documents. The readers throw BadData.
void add_patience(Json& json, Patience patience, Taken taken = {});
Patience read_patience(const Fields& fields);
Taken read_taken(const Fields& fields);

}  // namespace noughts::peer
