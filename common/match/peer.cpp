#include "common/match/peer.hpp"

namespace noughts {

void Peer::tick(Instant now, bool is_together) {
    if (match() != nullptr) {
        contact_.tick(*match(), now, is_together);
        keep_time();
    }
}

bool Peer::shares(Patience patience) const {
    return patience_ >= patience && match() != nullptr &&
           (!company_.features || company_.letters.patience >= patience);
}

Result<> Peer::receive_from_letter(std::string_view text) {
    is_reading_letter_ = true;
    auto received = receive(text);
    is_reading_letter_ = false;
    return received;
}

Result<> Peer::receive(std::string_view text) {
    if (match() != nullptr) {
        contact_.hear(*match());
    }
    const auto message = peer::read(text);
    if (!message) {
        remark_ignored(message.error().message);
        handle_unreadable();
    } else if (const auto* other = std::get_if<peer::OtherVersion>(&*message)) {
        other_version_ = other->version;
        return failure(
            "your opponent's Noughts speaks protocol version {}, and yours version {}: {} to "
            "update",
            other->version, peer::version,
            other->version > peer::version ? "you need" : "they need");
    } else if (!std::holds_alternative<peer::Unknown>(*message)) {
        handle(*message);
    } else if (const auto aside = peer::read_aside(text); !aside) {
        remark_ignored(aside.error().message);
    } else if (*aside && match() != nullptr) {
        handle_aside(**aside);
    }
    return {};
}

std::size_t Peer::outgoing_bytes() const {
    std::size_t bytes = 0;
    for (const std::string& message : outgoing_) {
        bytes += message.size();
    }
    return bytes;
}

void Peer::remark_ignored(std::string_view why) {
    report({PeerReport::Kind::bad_message, std::string{why}});
}

void Peer::report(PeerReport report) {
    remark(remark_on(report));
    report_ = std::move(report);
}

}  // namespace noughts
