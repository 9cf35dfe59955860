#include "client/gui/widgets/widget.hpp"

#include "client/platform/display.hpp"

namespace noughts::gui {

std::optional<int> digit_of(const Input& input) {
    const auto* typed = std::get_if<input::Typed>(&input);
    if (typed == nullptr) {
        return std::nullopt;
    }
    if (typed->character >= U'0' && typed->character <= U'9') {
        return static_cast<int>(typed->character - U'0');
    }
    return platform::digit_sharing_key_with(typed->character);
}

}  // namespace noughts::gui
