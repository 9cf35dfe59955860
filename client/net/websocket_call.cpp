#include "client/net/websocket_call.hpp"

#include "common/base/text.hpp"
#include "common/messages/control.hpp"

namespace noughts::net {
namespace {

constexpr std::size_t max_outgoing_bytes = std::size_t{1} << 20U;

}  // namespace

WebSocketCall::WebSocketCall(asio::io_context& io, asio::ssl::context* tls, RelayAddress relay,
                             std::string target)
    : relay_(std::move(relay)),
      target_(std::move(target)),
      tls_context_(tls),
      resolver_(io),
      websocket_(io) {}

template <class... Args>
auto WebSocketCall::then(void (WebSocketCall::*step)(IoError, Args...)) {
    return [self = shared_from_this(), step](IoError error, Args... args) {
        if (!self->ended_) {
            (*self.*step)(error, args...);
        }
    };
}

void WebSocketCall::start() {
    resolver_.async_resolve(relay_.host, std::to_string(relay_.port),
                            asio::ip::tcp::resolver::numeric_service,
                            then(&WebSocketCall::on_resolved));
}

void WebSocketCall::on_resolved(IoError error,
                                const asio::ip::tcp::resolver::results_type& endpoints) {
    if (error || endpoints.empty()) {
        end(Outage::unreachable, "its name was not found");
        return;
    }
    connector_.connect({endpoints.begin(), endpoints.end()}, then(&WebSocketCall::on_connected));
}

void WebSocketCall::on_connected(IoError error) {
    if (error) {
        end(error == asio::error::timed_out ? Outage::passing : Outage::unreachable,
            lower_case(error.message()));
        return;
    }
    std::ignore =
        websocket_.next_layer().next_layer().set_option(asio::ip::tcp::no_delay{true}, error);
    if (tls_context_ == nullptr) {
        upgrade();
        return;
    }
    MaybeTlsStream::Tls& tls = websocket_.next_layer().start_tls(*tls_context_);
    tls_ = tls.native_handle();
    // OpenSSL checks the name itself, so that a mismatch has a reason as other faults do.
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls_), relay_.host.c_str()) != 1) {
        const bool named = SSL_set1_host(tls_, relay_.host.c_str()) == 1 &&
                           SSL_ctrl(tls_, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                                    relay_.host.data()) == 1;
        if (!named) {
            end(Outage::rejected, "its name cannot be used with TLS");
            return;
        }
    }
    tls.async_handshake(asio::ssl::stream_base::client, then(&WebSocketCall::on_secured));
}

void WebSocketCall::on_secured(IoError error) {
    if (!error) {
        upgrade();
    } else if (const long verdict = SSL_get_verify_result(tls_); verdict != X509_V_OK) {
        end(Outage::rejected, fmt::format("its certificate is not trusted ({})",
                                          X509_verify_cert_error_string(verdict)));
    } else if (error.category() == asio::error::get_ssl_category()) {
        end(Outage::rejected,
            fmt::format("TLS failed ({}); if it has none, use ws://", error.message()));
    } else {
        end(Outage::unreachable, "it hung up during the TLS handshake");
    }
}

void WebSocketCall::upgrade() {
    websocket_.read_message_max(control::max_message_bytes);
    websocket_.auto_fragment(false);
    websocket_.async_handshake(response_, relay_.authority(), target_,
                               then(&WebSocketCall::on_upgraded));
}

void WebSocketCall::on_upgraded(IoError error) {
    if (error == beast::websocket::error::upgrade_declined) {
        const unsigned status = response_.result_int();
        if (status >= 500 || status == 429) {
            end(Outage::passing, fmt::format("it answers HTTP {}, and may be waking up", status));
        } else {
            end(Outage::rejected,
                fmt::format("it answers HTTP {}, which a relay would not", status));
        }
    } else if (error) {
        end(Outage::unreachable,
            fmt::format("it does not answer as a relay ({})", lower_case(error.message())));
    } else {
        websocket_.control_callback([this](auto /*type*/, auto /*payload*/) { heard_ = true; });
        open_ = true;
        events_.emplace_back(Opened{});
        read();
    }
}

void WebSocketCall::read() {
    websocket_.async_read(incoming_, then(&WebSocketCall::on_read));
}

void WebSocketCall::on_read(IoError error, std::size_t size) {
    if (error) {
        end(Outage::passing, "the connection was lost");
        return;
    }
    heard_ = true;
    events_.emplace_back(
        Received{std::string(static_cast<const char*>(incoming_.data().data()), size),
                 websocket_.got_text()});
    incoming_.clear();
    read();
}

void WebSocketCall::send(std::string text) {
    if (!open_ || ended_) {
        return;
    }
    outgoing_bytes_ += text.size();
    outgoing_.push_back(std::move(text));
    if (outgoing_bytes_ > max_outgoing_bytes) {
        end(Outage::passing, "it has stopped reading");
    } else if (outgoing_.size() == 1) {
        write_next();
    }
}

void WebSocketCall::write_next() {
    websocket_.async_write(asio::buffer(outgoing_.front()), then(&WebSocketCall::on_written));
}

// A failed write is left for the read to report, which may first deliver the relay's last words.
void WebSocketCall::on_written(IoError error, std::size_t /*size*/) {
    if (error) {
        return;
    }
    outgoing_bytes_ -= outgoing_.front().size();
    outgoing_.pop_front();
    if (!outgoing_.empty()) {
        write_next();
    }
}

void WebSocketCall::check_deadlines(Instant now) {
    connector_.update(now);
    if (!open_ || ended_) {
        return;
    }
    if (std::exchange(heard_, false)) {
        last_heard_ = now;
        pinged_ = false;
    } else if (now - last_heard_ >= control::give_up_after) {
        end(Outage::passing, "the connection went silent");
    } else if (now - last_heard_ >= control::ping_after && !pinged_ && !ping_in_flight_) {
        pinged_ = ping_in_flight_ = true;
        websocket_.async_ping(
            {}, [self = shared_from_this()](IoError /*error*/) { self->ping_in_flight_ = false; });
    }
}

void WebSocketCall::end(Outage outage, std::string cause) {
    events_.emplace_back(Closed{outage, std::move(cause)});
    hang_up();
}

void WebSocketCall::hang_up() {
    ended_ = true;
    resolver_.cancel();
    IoError ignored;
    std::ignore = websocket_.next_layer().next_layer().close(ignored);
}

}  // namespace noughts::net
