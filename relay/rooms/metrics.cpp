#include "relay/rooms/metrics.hpp"

namespace noughts::relay {
namespace {

std::string heading(std::string_view name, std::string_view help) {
    return fmt::format("# HELP noughts_{0} {1}\n# TYPE noughts_{0} {2}\n", name, help,
                       name.ends_with("_total") ? "counter" : "gauge");
}

std::string single(std::string_view name, std::string_view help, std::uint64_t value) {
    return heading(name, help) + fmt::format("noughts_{} {}\n", name, value);
}

template <class Enum, class Counts>
std::string labelled(std::string_view name, std::string_view help, std::string_view label,
                     const Counts& counts) {
    std::string text = heading(name, help);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        text +=
            fmt::format("noughts_{}{{{}=\"{}\"}} {}\n", name, label, names_of<Enum>[i], counts[i]);
    }
    return text;
}

}  // namespace

std::string Metrics::prometheus_text(Gauges gauges) const {
    return single("connections", "Open WebSocket connections.", gauges.connections) +
           single("rooms", "Rooms, held ones included.", gauges.rooms) +
           single("held_rooms", "Rooms with no connection.", gauges.held_rooms) +
           single("kept_rooms", "Rooms that have a letter.", gauges.kept_rooms) +
           single("kept_bytes", "Bytes in their letters.", gauges.kept_bytes) +
           single("rooms_opened_total", "Rooms opened or re-created.", rooms_opened_) +
           single("messages_forwarded_total", "Messages forwarded.", messages_) +
           single("bytes_forwarded_total", "Payload bytes forwarded.", bytes_) +
           labelled<Limit>("limit_hits_total", "Times that a limit took effect.", "limit",
                           limit_hits_) +
           labelled<control::ErrorCode>("errors_total", "Errors sent to clients.", "code", errors_);
}

}  // namespace noughts::relay
