#include "client/platform/display.hpp"

#include "client/platform/posix/program.hpp"

// SFML needs no help on macOS, and has no way to ask about the layout.
namespace noughts::platform {

void borrow_console() {}
void show_error(const std::string& /*text*/) {}

Result<> prepare_display() {
    return {};
}

bool has_light_theme() {
    return !first_line_from("defaults read -g AppleInterfaceStyle 2>/dev/null").starts_with("Dark");
}

std::optional<int> digit_sharing_key_with(char32_t /*character*/) {
    return std::nullopt;
}

std::optional<char> us_letter_on_key_of(char32_t /*character*/) {
    return std::nullopt;
}

}  // namespace noughts::platform
