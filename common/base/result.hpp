#pragma once

#include <string>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <tl/expected.hpp>

namespace noughts {

// What went wrong, as one line for people.
struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
tl::unexpected<Error> failure(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace noughts
