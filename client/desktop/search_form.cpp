#include "client/desktop/search_form.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace noughts::desktop {

std::string search_form(std::string_view text) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
        static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE |
                                       UTF8PROC_STRIPMARK));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{mapped, std::free};
    return size < 0 ? std::string{text} : std::string{mapped, mapped + size};
}

}  // namespace noughts::desktop
