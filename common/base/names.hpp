#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace noughts {

// Specialised for an enum, lists its names in files, flags and messages, in the enum's order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <class... Text>
constexpr auto names(Text... text) {
    return std::array<std::string_view, sizeof...(Text)>{text...};
}

template <class Enum>
concept Named = !names_of<Enum>.empty();

template <Named Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr auto values_of() {
    std::array<Enum, names_of<Enum>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <Named Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (const Enum value : values_of<Enum>()) {
        if (name_of(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

template <Named Enum>
std::string list_names() {
    std::string list;
    for (const std::string_view name : names_of<Enum>) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list;
}

}  // namespace noughts
