#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/base/text.hpp"

namespace noughts {

// What a person wrote, made safe to show anywhere: one trimmed line of at most `Longest`
// characters, with no control character and no change of direction.
template <std::size_t Longest, bool MustShow = false>
class ShortText {
public:
    static constexpr std::size_t longest = Longest;

    static bool fits(std::string_view written) {
        return decode_utf8(trimmed(written)).size() <= Longest;
    }

    ShortText() = default;
    // Cuts what does not fit. If it `MustShow`, one that would show as nothing is empty.
    explicit ShortText(std::string_view written)
        : text_(trimmed(
              encode_utf8(decode_utf8(printable(trimmed(written), Longest)).substr(0, Longest)))) {
        if (MustShow && visible_characters(text_).empty()) {
            text_.clear();
        }
    }

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }

    bool operator==(const ShortText&) const = default;

private:
    std::string text_;
};

}  // namespace noughts
