#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "common/base/text.hpp"

namespace noughts::fuzz {

void try_input(std::string_view text);

inline void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

inline void require_showable(std::string_view message) {
    require(printable(message, 1000) == message);
}

}  // namespace noughts::fuzz

// Each fuzzer is one source file, and libFuzzer fixes the name.
// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    noughts::fuzz::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
