#include "client/platform/display.hpp"

#include <cstdio>

// clang-format off: mmsystem.h needs windows.h first.
#include <windows.h>
#include <mmsystem.h>
// clang-format on

namespace noughts::platform {
namespace {

bool is_open(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

void borrow_console() {
    if (!is_open(STD_OUTPUT_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        std::ignore = std::freopen("CONOUT$", "w", stdout);
        std::ignore = std::freopen("CONOUT$", "w", stderr);
    }
}

// The manifest makes this UTF-8.
void show_error(const std::string& text) {
    if (!is_open(STD_ERROR_HANDLE)) {
        MessageBoxA(nullptr, text.c_str(), "Noughts", MB_ICONERROR);
    }
}

Result<> prepare_display() {
    // Left alone, a sleep takes 16 ms, which would halve the frame rate.
    timeBeginPeriod(1);
    return {};
}

bool has_light_theme() {
    DWORD is_light = 1;
    DWORD size = sizeof is_light;
    RegGetValueA(HKEY_CURRENT_USER,
                 R"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 "AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &is_light, &size);
    return is_light != 0;
}

std::optional<int> digit_sharing_key_with(char32_t character) {
    constexpr int no_modifiers = 0xFF;
    const int key = character > 0xFFFF ? -1 : VkKeyScanW(static_cast<wchar_t>(character));
    const bool is_digit_shifted =
        key >= '0' && key <= '9' && (VkKeyScanW(static_cast<wchar_t>(key)) & ~no_modifiers) != 0;
    return is_digit_shifted ? std::optional{key - '0'} : std::nullopt;
}

// Windows itself gives a chord its Latin letter, in any layout.
std::optional<char> us_letter_on_key_of(char32_t /*character*/) {
    return std::nullopt;
}

}  // namespace noughts::platform
