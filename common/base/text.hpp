#pragma once

#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace noughts {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

// With a capital letter and a full stop.
std::string as_sentence(std::string_view text);

// "1 arrow", "2 arrows".
std::string counted(std::int64_t count, std::string_view noun);

// The whole text as a decimal number.
template <class Integer = std::int64_t>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value = 0;
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && stop == last ? std::optional{value} : std::nullopt;
}

// Invalid bytes become U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

// Without spaces, and the characters that show as nothing.
std::u32string visible_characters(std::string_view text);

// Text from outside, made safe to show or log: one line of valid UTF-8, with no control characters.
std::string printable(std::string_view text, std::size_t max_characters = 200);

}  // namespace noughts
