#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/text.hpp"

namespace noughts {

// Breaks text into lines for which `fits` holds: at spaces, and inside a word that is too long, if
// possible after a slash, which keeps the code in an invite whole.
template <class Fits>
std::vector<std::string> wrap(std::string_view text, Fits fits) {
    const std::u32string all = decode_utf8(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = all; !rest.empty();) {
        std::size_t length = fits(rest) ? rest.size() : 1;
        while (length < rest.size() && fits(rest.substr(0, length + 1))) {
            ++length;
        }
        if (const std::size_t space = rest.rfind(U' ', length);
            length < rest.size() && space != std::u32string_view::npos && space > 0) {
            length = space;
        } else if (const std::size_t slash = rest.rfind(U'/', length - 1);
                   length < rest.size() && slash != std::u32string_view::npos &&
                   2 * slash > length) {
            length = slash + 1;
        }
        lines.push_back(encode_utf8(rest.substr(0, length)));
        rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
    }
    return lines;
}

}  // namespace noughts
