#include "relay/server/pages.hpp"

#include <sstream>

#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace noughts::relay {
namespace {

bool has_path(const HttpRequest& request, std::string_view path) {
    const std::string_view target{request.target().data(), request.target().size()};
    return target.substr(0, target.find('?')) == path;
}

// Takes the same time wherever the two differ.
bool is_same_secret(beast::string_view given, std::string_view secret) {
    int difference = given.size() == secret.size() ? 0 : 1;
    for (std::size_t i = 0; i < given.size(); ++i) {
        difference |= given[i] ^ secret[i % secret.size()];
    }
    return difference == 0;
}

std::string metrics_page(const HttpRequest& request, const Config& config, const Metrics& metrics,
                         Gauges gauges) {
    if (!config.metrics) {
        return page(http::status::not_found, "Metrics are turned off.\n");
    }
    if (!config.metrics_token.empty() &&
        !is_same_secret(request[http::field::authorization], "Bearer " + config.metrics_token)) {
        return page(http::status::unauthorized, "Metrics need the bearer token.\n");
    }
    return page(http::status::ok, metrics.prometheus_text(gauges));
}

}  // namespace

bool wants_websocket(const HttpRequest& request) {
    return beast::websocket::is_upgrade(request) && !has_path(request, "/healthz") &&
           !has_path(request, "/metrics");
}

std::string page(http::status status, std::string_view body) {
    http::response<http::string_body> response{status, 11, std::string{body}};
    response.set(http::field::content_type, "text/plain; charset=utf-8");
    if (status == http::status::unauthorized) {
        response.set(http::field::www_authenticate, "Bearer");
    }
    response.keep_alive(false);
    response.prepare_payload();
    std::ostringstream text;
    text << response;
    return text.str();
}

std::string page_for(const HttpRequest& request, const Config& config, const Metrics& metrics,
                     Gauges gauges) {
    std::string response;
    if (has_path(request, "/healthz")) {
        response = page(http::status::ok, "ok\n");
    } else if (has_path(request, "/metrics")) {
        response = metrics_page(request, config, metrics, gauges);
    } else {
        response = page(http::status::upgrade_required,
                        "This is a Noughts relay. Paste this address into the game.\n");
    }
    if (request.method() == http::verb::head) {
        response.resize(response.find("\r\n\r\n") + 4);
    }
    return response;
}

}  // namespace noughts::relay
