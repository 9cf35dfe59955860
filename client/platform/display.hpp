#pragma once

#include <optional>
#include <string>

#include "common/base/result.hpp"

// What the window needs that SFML does not do.
namespace noughts::platform {

// For systems where a program with a window has no standard streams. The first takes those of the
// console that started it, and the second shows a message box if there was none.
void borrow_console();
void show_error(const std::string& text);

// Call before opening a window. With no display, or no OpenGL on it, SFML would crash.
Result<> prepare_display();

// Whether the desktop is set to light colours. It may start a program to find out.
bool has_light_theme();

// About the key that types `character` unshifted in the active layout: the digit that it types with
// Shift, as on the top row of an AZERTY keyboard; and the letter that a US keyboard has there.
std::optional<int> digit_sharing_key_with(char32_t character);
std::optional<char> us_letter_on_key_of(char32_t character);

}  // namespace noughts::platform
