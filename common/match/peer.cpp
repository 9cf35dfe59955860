#include "common/match/peer.hpp"

#include <algorithm>

namespace noughts {
namespace {

// Only a beat can say.
std::optional<bool> is_in_step(const std::optional<peer::Aside>& aside, const Match& match) {
    const auto* beat = aside ? std::get_if<peer::Beat>(&*aside) : nullptr;
    if (beat == nullptr) {
        return std::nullopt;
    }
    return beat->hears.value_or(beat->is_running) && beat->moved_at == match.moved_at;
}

}  // namespace

void Peer::tick(Instant now, RelayWord word) {
    if (match() != nullptr) {
        contact_.set_adds_up(shares_rules() && match()->settings.clock);
        contact_.tick(*match(), now, word);
        keep_time();
    } else {
        contact_.wait_for_match(now, word);
    }
}

void Peer::restore_absence(TimeAway so_far, Duration idle_for) {
    so_far.own += std::chrono::ceil<Milliseconds>(std::max(idle_for, Duration{}));
    contact_.restore(so_far);
}

bool Peer::may_claim() const {
    return shares(Feature::endings) && contact_.may_claim() && match()->is_binding();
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
    const auto message = peer::read(text);
    const bool is_other = message && std::holds_alternative<peer::Unknown>(*message);
    const auto aside = is_other ? peer::read_aside(text) : std::optional<peer::Aside>{};
    if (match() != nullptr) {
        contact_.hear(*match(), is_in_step(aside.value_or(std::nullopt), *match()));
    }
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
    } else if (!is_other) {
        handle(*message);
    } else if (!aside) {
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
