#include <array>
#include <csignal>
#include <cstdint>

#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "relay/system/system.hpp"

namespace noughts::relay {

void raise_descriptor_limit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool can_log() {
    pollfd log{STDERR_FILENO, POLLOUT, 0};
    return poll(&log, 1, 0) > 0;
}

std::filesystem::path program_folder() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data(), unknown).parent_path();
#else
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
#endif
}

const char* secure_random_token() {
    return "/dev/urandom";
}

bool needs_address_reuse() {
    return true;
}

}  // namespace noughts::relay
