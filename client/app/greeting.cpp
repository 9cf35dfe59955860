#include "client/app/greeting.hpp"

#include <boost/algorithm/hex.hpp>

#include "client/app/storage/session_json.hpp"

namespace noughts::app {

namespace {

constexpr std::string_view seat_key = "private-seat=";

std::string_view value_in(std::string_view link, std::string_view key) {
    const std::size_t start = link.find(key, std::min(link.find('#'), link.size()));
    if (start == std::string_view::npos) {
        return {};
    }
    link.remove_prefix(start + key.size());
    return link.substr(0, link.find_first_not_of("0123456789ABCDEFabcdefghijklmnopqrstuvwxyz-"));
}

// Texts are in hexadecimal, so that no chat program takes a part of one for the link's end.
std::string text_in(std::string_view link, std::string_view key) {
    try {
        return boost::algorithm::unhex(std::string{value_in(link, key)});
    } catch (const boost::algorithm::hex_decode_error&) {
        return {};
    }
}

}  // namespace

std::string with_greeting(const std::string& link, const Greeting& greeting) {
    std::string greeted =
        fmt::format("{}#plays={}", link, name_of(greeting.game.value_or(GameKind{})));
    if (greeting.preset &&
        name_of(*greeting.preset) != name_of(greeting.game.value_or(GameKind{}))) {
        greeted += fmt::format("&as={}", name_of(*greeting.preset));
    }
    if (greeting.clock) {
        greeted += "&clock=" + boost::algorithm::hex(to_string(*greeting.clock));
    }
    return greeting.sender.empty()
               ? greeted
               : greeted + "&from=" + boost::algorithm::hex(greeting.sender.text());
}

Greeting greeting_in(std::string_view link) {
    const std::string_view game = value_in(link, "plays=");
    const std::string_view preset = value_in(link, "&as=");
    return {PlayerName{text_in(link, "from=")}, from_name<GameKind>(game),
            from_name<Preset>(preset.empty() ? game : preset),
            parse_time_control(text_in(link, "clock="))};
}

std::string with_seat(const std::string& link, Session session) {
    session.online->peer_info.chat.lines.clear();
    return fmt::format("{}#{}{}", link, seat_key, boost::algorithm::hex(write_session(session)));
}

bool is_seat_link(std::string_view link) {
    return !value_in(link, seat_key).empty();
}

std::optional<Session> seat_in(std::string_view link) {
    auto session = reading([link] { return parse_session(text_in(link, seat_key)); });
    if (!session || !session->waits() || !session->online->ticket.key) {
        return std::nullopt;
    }
    return std::move(*session);
}

}  // namespace noughts::app
