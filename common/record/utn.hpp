#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/record/record.hpp"

// Ultimate as Faim9/uttt writes it. A reader gives nothing for a text in another notation, and
// throws BadData for a wrong one in its own.
namespace noughts {

std::optional<Record> read_utn(std::string_view text);
std::string write_utn(const Record& record);
// Takes any tags off the front of `text`.
Details take_utn_tags(std::string_view& text);

std::optional<Setup> read_utn_position(std::string_view text);
std::string write_utn_position(const NestedPosition& position);

}  // namespace noughts
