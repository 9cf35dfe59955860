#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>

namespace noughts::relay {

enum class ConnectionId : std::uint64_t {};

// Whom a limit counts against: an IPv4 address, or an IPv6 /64, since one home gets all of that.
struct Network {
    std::array<std::uint8_t, 16> bytes{};

    auto operator<=>(const Network&) const = default;
};

struct Client {
    ConnectionId id;
    Network network;
};

// How many of something each network has, and all have together.
class Census {
public:
    int total() const { return total_; }

    int of(const Network& network) const {
        const auto found = counts_.find(network);
        return found == counts_.end() ? 0 : found->second;
    }

    void add(const Network& network) {
        ++counts_[network];
        ++total_;
    }

    void remove(const Network& network) {
        if (--counts_[network] == 0) {
            counts_.erase(network);
        }
        --total_;
    }

private:
    std::map<Network, int> counts_;
    int total_ = 0;
};

}  // namespace noughts::relay
