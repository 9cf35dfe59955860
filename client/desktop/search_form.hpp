#pragma once

#include <string>
#include <string_view>

namespace noughts::desktop {

// In lower case, and with no accents.
std::string search_form(std::string_view text);

}  // namespace noughts::desktop
