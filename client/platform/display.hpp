#pragma once

#include <optional>

#include "common/base/result.hpp"

namespace noughts::platform {

// Call before opening a window. With no display SFML would abort, and it would die of the X error
// that follows when a program asks for the clipboard and quits before the answer.
Result<> prepare_display();

// SFML does not say when a window has been uncovered, and an idle one would stay blank.
void watch_for_exposure(unsigned long window);
bool take_exposure();

// The digit on the key that types `character` unshifted, as on the top row of an AZERTY keyboard.
std::optional<int> digit_sharing_key_with(char32_t character);

}  // namespace noughts::platform
