#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "client/net/relay_address.hpp"
#include "common/base/time.hpp"

namespace noughts::net {

// Why a connection ended, as far as that says whether to try again.
enum class Outage : std::uint8_t {
    unreachable,  // nothing listens there
    passing,      // a time-out, a lost connection, or a proxy whose server is waking
    rejected,     // a bad certificate, or a server that is no relay
};

struct Opened {};
struct Received {
    std::string bytes;
    bool is_text = true;
};
struct Closed {
    Outage outage;
    std::string cause;
};
using TransportEvent = std::variant<Opened, Received, Closed>;

// One WebSocket at a time. No call waits for the network: `poll` does what can be done now.
class Transport {
public:
    virtual ~Transport() = default;

    // After either of these, nothing more is heard of the connection before.
    virtual void dial(const RelayAddress& relay, const RoomCode& room) = 0;
    virtual void hang_up() = 0;

    virtual void send(std::string text) = 0;
    virtual std::vector<TransportEvent> poll(Instant now) = 0;
};

// `ca_file`, unless empty, holds authorities to trust beside the system's.
std::unique_ptr<Transport> make_websocket_transport(std::filesystem::path ca_file);

}  // namespace noughts::net
