#pragma once

#include <array>
#include <cstdio>
#include <memory>
#include <string>

namespace noughts::platform {

// The first line that a fixed command prints. Empty if it cannot be run.
inline std::string first_line_from(const char* command) {
    // NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): no part of it comes from outside
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output{popen(command, "r"), pclose};
    std::array<char, 100> line{};
    return output && std::fgets(line.data(), line.size(), output.get()) != nullptr ? line.data()
                                                                                   : "";
}

}  // namespace noughts::platform
