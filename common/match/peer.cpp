#include "common/match/peer.hpp"

namespace noughts {

Result<> Peer::receive(std::string_view text) {
    const auto message = peer::read(text);
    if (!message) {
        remark_ignored(message.error().message);
        handle_unreadable();
    } else if (const auto* other = std::get_if<peer::OtherVersion>(&*message)) {
        return failure(
            "your opponent's Noughts speaks protocol version {}, and yours version {}: {} to "
            "update",
            other->version, peer::version,
            other->version > peer::version ? "you need" : "they need");
    } else if (!std::holds_alternative<peer::Unknown>(*message)) {
        handle(*message);
    }
    return {};
}

void Peer::remark_ignored(std::string_view why) {
    remark(fmt::format("Ignored a bad message from your opponent: {}.", why));
}

}  // namespace noughts
