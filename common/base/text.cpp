#include "common/base/text.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

namespace noughts {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;
constexpr char32_t replacement_character = 0xFFFD;

bool is_control(char32_t c) {
    const bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) ||
                                    c == 0x200E || c == 0x200F || c == 0x061C;
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || breaks_or_reorders;
}

// Unicode's White_Space and Default_Ignorable_Code_Point, and the blank of Braille.
bool is_invisible(char32_t c) {
    constexpr std::array<std::pair<char32_t, char32_t>, 20> ranges{
        {{0, 0x20},        {0x7F, 0xA0},     {0xAD, 0xAD},       {0x34F, 0x34F},
         {0x61C, 0x61C},   {0x115F, 0x1160}, {0x1680, 0x1680},   {0x17B4, 0x17B5},
         {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F},   {0x205F, 0x206F},
         {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},   {0xFE00, 0xFE0F},
         {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}}};
    return std::ranges::any_of(ranges,
                               [c](auto range) { return c >= range.first && c <= range.second; });
}

// ASCII only, so that the locale makes no difference.
std::string with_letters_moved(std::string_view text, char from, char to) {
    std::string result{text};
    for (char& c : result) {
        if (c >= from && c < from + 26) {
            c = static_cast<char>(c - from + to);
        }
    }
    return result;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\v\f";
    const auto first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lower_case(std::string_view text) {
    return with_letters_moved(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return with_letters_moved(text, 'a', 'A');
}

std::string as_sentence(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    const bool closed = text.ends_with('.') || text.ends_with('?') || text.ends_with('!');
    return upper_case(text.substr(0, 1)).append(text.substr(1)).append(closed ? "" : ".");
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::u32string decode_utf8(std::string_view text) {
    std::u32string result;
    for (std::string_view::iterator next = text.begin(); next != text.end();) {
        const auto c = Utf8::decode(next, text.end());
        result += boost::locale::utf::is_valid_codepoint(c) ? char32_t{c} : replacement_character;
    }
    return result;
}

std::string encode_utf8(std::u32string_view text) {
    std::string result;
    for (const char32_t c : text) {
        Utf8::encode(boost::locale::utf::is_valid_codepoint(c) ? c : replacement_character,
                     std::back_inserter(result));
    }
    return result;
}

std::u32string visible_characters(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::erase_if(characters, is_invisible);
    return characters;
}

std::string printable(std::string_view text, std::size_t max_characters) {
    std::u32string characters = decode_utf8(text.substr(0, (max_characters + 1) * 4));
    if (characters.size() > max_characters) {
        characters.resize(max_characters);
        characters += U"...";
    }
    std::ranges::replace_if(characters, is_control, U' ');
    return encode_utf8(characters);
}

}  // namespace noughts
