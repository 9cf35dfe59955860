#include <string>

#include <windows.h>

#include "relay/system/system.hpp"

namespace noughts::relay {

// Windows has neither the limit nor the signal.
void raise_descriptor_limit() {}
void ignore_write_signals() {}

// Nor does it tell whether a write would wait.
bool can_log() {
    return true;
}

std::filesystem::path program_folder() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
    return std::filesystem::path{path}.parent_path();
}

const char* secure_random_token() {
    return "rand_s";
}

bool needs_address_reuse() {
    return false;
}

}  // namespace noughts::relay
