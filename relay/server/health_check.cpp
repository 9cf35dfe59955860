#include "relay/server/health_check.hpp"

#include "relay/server/address.hpp"

namespace noughts::relay {

Result<> check_health(const Config& config) {
    asio::ip::address address = asio::ip::make_address(config.listen);
    if (address.is_unspecified()) {
        address = asio::ip::address_v4::loopback();
    }
    const Tcp::endpoint endpoint{address, config.port};
    Tcp::iostream stream;
    stream.expires_after(Seconds{2});
    stream.connect(endpoint);
    stream << "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n" << std::flush;
    std::string status;
    if (!std::getline(stream, status) || !status.starts_with("HTTP/1.1 200")) {
        return failure("no healthy relay at {}: {}", to_string(endpoint),
                       stream.error() ? stream.error().message() : status);
    }
    return {};
}

bool is_ip_address(const std::string& text) {
    IoError error;
    asio::ip::make_address(text, error);
    return !error;
}

}  // namespace noughts::relay
