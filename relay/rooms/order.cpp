#include "relay/rooms/order.hpp"

#include "common/base/overloaded.hpp"

namespace noughts::relay {

std::string Order::text(bool has_page) const {
    const auto write = [has_page](auto family) {
        std::visit(
            [has_page](auto& kind) {
                if constexpr (requires { kind.has_page; }) {
                    kind.has_page = has_page;
                }
            },
            family);
        return control::write(family);
    };
    return std::visit(Overloaded{write, [](const Letter& letter) { return letter.text; }}, notice);
}

}  // namespace noughts::relay
