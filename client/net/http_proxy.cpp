#include "client/net/http_proxy.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <sstream>

#include <boost/url/ipv4_address.hpp>
#include <boost/url/ipv6_address.hpp>
#include <boost/url/parse.hpp>

#include "common/base/text.hpp"

namespace noughts::net {
namespace {

constexpr Port default_proxy_port = 80;

bool is_public_address(const std::string& host) {
    if (const auto v6 = boost::urls::parse_ipv6_address(host)) {
        // Global addresses are 2000::/3.
        return v6->to_bytes().front() >> 5U == 1;
    }
    const auto v4 = boost::urls::parse_ipv4_address(host);
    if (!v4) {
        return false;
    }
    const int first = v4->to_bytes()[0];
    const int second = v4->to_bytes()[1];
    const bool is_local =
        first == 0 || first == 10 || first == 127 ||
        (first == 100 && second >= 64 && second < 128) || (first == 169 && second == 254) ||
        (first == 172 && second >= 16 && second < 32) || (first == 192 && second == 168);
    return !is_local;
}

// Entries are separated by commas or spaces. A name stands for those below it too.
bool is_exempt(const RelayAddress& relay, std::string no_proxy) {
    std::ranges::replace(no_proxy, ',', ' ');
    std::istringstream entries{lower_case(no_proxy)};
    for (std::string entry; entries >> entry;) {
        entry.erase(0, entry.find_first_not_of("*."));
        const auto matches = [&entry](const std::string& name) {
            return name == entry || name.ends_with('.' + entry);
        };
        if (entry.empty() || matches(relay.host) ||
            matches(fmt::format("{}:{}", relay.host, relay.port))) {
            return true;
        }
    }
    return false;
}

std::optional<HttpProxy> parse_proxy(std::string_view text) {
    const std::string whole =
        (text.find("://") == std::string_view::npos ? "http://" : "") + std::string{trimmed(text)};
    const auto url = boost::urls::parse_uri(whole);
    if (!url || url->scheme_id() != boost::urls::scheme::http || url->host().empty() ||
        (url->has_port() && url->port_number() == 0)) {
        return std::nullopt;
    }
    return HttpProxy{url->host_address(), url->has_port() ? url->port_number() : default_proxy_port,
                     url->userinfo()};
}

}  // namespace

tl::expected<std::optional<HttpProxy>, std::string> HttpProxy::for_relay(
    const RelayAddress& relay, const Environment& environment) {
    if ((!relay.secure && !relay.has_public_name() && !is_public_address(relay.host)) ||
        is_exempt(relay, environment("no_proxy") + ',' + environment("NO_PROXY"))) {
        return std::nullopt;
    }
    // A plain address may be redirected to TLS, so either proxy serves it.
    constexpr std::array names{"http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY"};
    for (const char* name : std::span{names}.subspan(relay.secure ? 2 : 0)) {
        if (const std::string value = environment(name); !trimmed(value).empty()) {
            auto proxy = parse_proxy(value);
            if (!proxy) {
                return tl::unexpected(name);
            }
            return proxy;
        }
    }
    return std::nullopt;
}

}  // namespace noughts::net
