#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace noughts::text {

// A value for one of a phrase's named places.
struct Place {
    Place(const char* place, std::string_view text) : name(place), value(text) {}
    Place(const char* place, std::integral auto number)
        : name(place), value(std::to_string(number)) {}

    const char* name;
    std::string value;
};

// A whole sentence or label, with {named} places that a translation may put in any order.
class Phrase {
public:
    constexpr Phrase() = default;
    // Not explicit, so that a table of phrases reads as plain text.
    constexpr Phrase(const char* pattern) : pattern_(pattern) {}

    std::string operator()(std::initializer_list<Place> places = {}) const;

private:
    const char* pattern_ = "";
};

// The forms of a phrase with a {count} in it.
struct Plural {
    Phrase one;
    Phrase many;

    const Phrase& form(std::integral auto count) const { return count == 1 ? one : many; }
    std::string operator()(std::integral auto count) const {
        return form(count)({{"count", count}});
    }
};

// One sentence after another. Either may be empty.
std::string then(std::string first, std::string_view second);

}  // namespace noughts::text
