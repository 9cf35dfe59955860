#include "client/platform/system.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <random>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

namespace noughts::platform {
namespace {

std::atomic<StopRequest> requested_stop{StopRequest::none};

void note_stop_request(int signal) {
    requested_stop =
        signal == SIGINT || signal == SIGQUIT ? StopRequest::by_player : StopRequest::by_system;
}

// Containers, virtual machines and tunnels have addresses that a friend next door cannot reach.
bool looks_virtual(std::string_view interface) {
    return std::ranges::any_of(
        std::array{"docker", "podman", "br-", "virbr", "veth", "vmnet", "tun", "wg"},
        [&](const char* prefix) { return interface.starts_with(prefix); });
}

}  // namespace

Instant now() {
    return std::chrono::steady_clock::now();
}

std::string environment(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
    return value == nullptr ? "" : value;
}

std::uint32_t secure_random() {
    return std::random_device{"/dev/urandom"}();
}

Seed random_seed() {
    const Seed high = secure_random();
    return high << 32U | secure_random();
}

std::string format_time(std::filesystem::file_time_type time, const char* format) {
    const auto age =
        std::chrono::duration_cast<Seconds>(std::filesystem::file_time_type::clock::now() - time);
    const std::time_t seconds =
        std::chrono::system_clock::to_time_t(std::chrono::system_clock::now() - age);
    std::tm local{};
    localtime_r(&seconds, &local);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

std::optional<std::string> lan_address() {
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) {
        return std::nullopt;
    }
    std::optional<std::string> found;
    for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
        const bool is_usable = entry->ifa_addr != nullptr &&
                               entry->ifa_addr->sa_family == AF_INET &&
                               (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
        if (is_usable && (!found || !looks_virtual(entry->ifa_name))) {
            std::array<char, INET_ADDRSTRLEN> text{};
            found =
                inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
                          text.data(), text.size());
            if (!looks_virtual(entry->ifa_name)) {
                break;
            }
        }
    }
    freeifaddrs(interfaces);
    return found;
}

void catch_stop_requests() {
    // Without SA_RESTART, so that a write that is stuck on a full pipe ends too.
    struct sigaction action{};
    action.sa_handler = note_stop_request;
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) {
        sigaction(signal, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

StopRequest stop_request() {
    return requested_stop;
}

SilencedStderr::SilencedStderr() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

SilencedStderr::~SilencedStderr() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

}  // namespace noughts::platform
