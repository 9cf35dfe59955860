#include "relay/server/connection.hpp"

#include <boost/beast/http/read.hpp>

#include "common/base/text.hpp"
#include "relay/server/address.hpp"
#include "relay/server/hub.hpp"
#include "relay/server/pages.hpp"
#include "relay/server/site.hpp"

namespace noughts::relay {
namespace {

namespace websocket = beast::websocket;

constexpr Seconds close_deadline{2};

Rate message_rate(const Limits& limits) {
    return {limits.max_rate, Seconds{1}, 2 * limits.max_rate};
}

// The parser takes no body, but a POST that has one should still hear that its method is wrong.
bool is_upload(const HttpRequest& request, IoError error) {
    return (error == http::error::unexpected_body || error == http::error::body_limit) &&
           !only_reads(request);
}

std::string refusal_page(Limit limit) {
    return limit == Limit::per_address
               ? page(http::status::too_many_requests,
                      "There are too many connections from your address. Try again in a moment.\n")
               : page(http::status::service_unavailable,
                      "The relay is full. Try again in a moment.\n");
}

}  // namespace

Connection::Connection(Socket socket, Client client, Hub& hub)
    : websocket_(std::move(socket), static_cast<Owner&>(*this)),
      hub_(&hub),
      client_(client),
      deadline_(Clock::now() + hub.limits().hello_deadline),
      meter_(hub.meter_for_socket_from(client.network)),
      handshake_(std::make_unique<Handshake>()) {}

void Connection::start() {
    handshake_->parser.header_limit(hub_->limits().max_header_bytes);
    http::async_read(websocket_.next_layer(), handshake_->buffer, handshake_->parser,
                     [self = shared_from_this()](IoError error, std::size_t size) {
                         // Beast applies its limit to the request line and the fields separately.
                         const bool too_long = exceeds(static_cast<std::int64_t>(size),
                                                       self->hub_->limits().max_header_bytes);
                         self->on_request(too_long ? http::error::header_limit : error);
                     });
}

void Connection::on_request(IoError error) {
    const HttpRequest& request = handshake_->parser.get();
    if (error == http::error::header_limit) {
        hub_->note_limit(client_, Limit::header_size);
        answer_and_close(page(http::status::request_header_fields_too_large,
                              "The request's header is too large.\n"));
    } else if ((!error || is_upload(request, error)) && hub_->has_page() && wants_file(request)) {
        serve_file(request);
    } else if (error) {
        answer_and_close(
            page(http::status::bad_request, "That is not a request that a relay takes.\n"));
    } else if (!wants_websocket(request)) {
        answer_and_close(page_for(request, hub_->config(), hub_->metrics(), hub_->gauges()));
    } else {
        identify_client(request);
        std::ignore = beast::get_lowest_layer(websocket_)
                          .set_option(Socket::send_buffer_size{socket_buffer_bytes}, error);
        websocket_.read_message_max(control::max_message_bytes);
        websocket_.auto_fragment(false);
        websocket_.async_accept(request,
                                [self = shared_from_this()](IoError e) { self->on_upgraded(e); });
    }
}

void Connection::identify_client(const HttpRequest& request) {
    if (hub_->config().address_header.empty()) {
        return;
    }
    if (const auto forwarded = forwarded_network(request, hub_->config())) {
        client_.network = *forwarded;
    } else {
        hub_->log("no_address_in_header address={}", to_string(client_.network));
    }
    meter_ = hub_->meter_for(client_.network);
}

void Connection::serve_file(const HttpRequest& request) {
    identify_client(request);
    Reply reply = reply_to(request, hub_->files());
    if (reply.file.empty()) {
        answer_and_close(reply.head);
    } else if (const auto limit = hub_->limit_on_download(client_)) {
        hub_->note_limit(client_, *limit);
        answer_and_close(refusal_page(*limit));
    } else {
        hub_->start_download(std::move(beast::get_lowest_layer(websocket_)), client_,
                             std::move(reply));
        finish();
    }
}

void Connection::answer_and_close(std::string_view response) {
    IoError ignored;
    websocket_.next_layer().write_some(asio::buffer(response), ignored);
    websocket_.next_layer().end_output();
    linger();
}

void Connection::linger() {
    begin_closing();
    websocket_.next_layer().async_linger([self = shared_from_this()] { self->finish(); });
}

void Connection::on_upgraded(IoError error) {
    handshake_.reset();
    if (error) {
        finish();
        return;
    }
    websocket_.control_callback([this](websocket::frame_type type, beast::string_view /*payload*/) {
        // Pings are answered, so they count against the rate and the queue as messages do.
        if (type != websocket::frame_type::close && is_open() && !count_frame()) {
            cut();
        }
    });
    stage_ = Stage::hello;
    last_heard_ = Clock::now();
    read();
    hub_->admit(*this);
}

Duration Connection::on_bytes(std::string_view bytes) {
    const Instant now = Clock::now();
    if (is_open()) {
        last_heard_ = now;
        pinged_ = false;
        for (int empty = frames_.count_empty_fragments(bytes); empty > 0 && is_open(); --empty) {
            if (!count_frame()) {
                cut();
            }
        }
    }
    meter_.count_read(bytes.size(), now);
    const Duration pause = meter_.next_read_at() - now;
    if (pause > Duration{} && !std::exchange(was_slowed_, true)) {
        hub_->note_limit(client_, Limit::bytes_rate);
    }
    return was_slowed_ ? std::max(pause, rate_.next_token_at(message_rate(hub_->limits())) - now)
                       : pause;
}

void Connection::read() {
    websocket_.async_read_some(asio::buffer(chunk_),
                               [self = shared_from_this()](IoError error, std::size_t size) {
                                   self->on_read(error, size);
                               });
}

void Connection::on_read(IoError error, std::size_t size) {
    if (error) {
        if (error == websocket::error::message_too_big) {
            hub_->note_limit(client_, Limit::message_size);
        }
        websocket_.next_layer().has_ended_output() ? linger() : finish();
        return;
    }
    const std::string_view chunk{chunk_.data(), size};
    if (!websocket_.is_message_done()) {
        gather(chunk);
    } else if (gathered_.empty()) {
        on_message({chunk, websocket_.got_text()});
    } else {
        const std::string whole = std::move(gathered_.append(chunk));
        gathered_.clear();
        // Beast does not check how a text ends if its last fragment is empty.
        if (size == 0 && websocket_.got_text() && encode_utf8(decode_utf8(whole)) != whole) {
            close(websocket::close_code::bad_payload);
        } else {
            on_message({whole, websocket_.got_text()});
        }
    }
    if (!is_held_) {
        read();
    }
}

void Connection::read_on() {
    is_held_ = false;
    read();
}

void Connection::gather(std::string_view chunk) {
    const std::size_t before = gathered_.capacity();
    gathered_ += chunk;
    hub_->note_buffered(gathered_.capacity() - before);
}

std::size_t Connection::buffered_bytes() const {
    if (!beast::get_lowest_layer(websocket_).is_open()) {
        return 0;
    }
    return websocket_.next_layer().backlog_capacity() +
           (gathered_.empty() ? 0 : gathered_.capacity());
}

void Connection::on_message(Message message) {
    if (!is_open()) {
        return;
    }
    if (!count_frame()) {
        refuse(control::ErrorCode::too_fast, "You are sending messages too fast.");
    } else if (stage_ == Stage::hello) {
        stage_ = Stage::seated;
        hub_->hello(*this, message);
    } else {
        hub_->message(*this, message);
    }
}

bool Connection::count_frame() {
    const Instant now = last_heard_;
    const Rate rate = message_rate(hub_->limits());
    // The messages of a connection that was slowed come in heaps, through no fault of its own.
    if (!was_slowed_ && !rate_.has_token(rate, now)) {
        hub_->note_limit(client_, Limit::rate);
        return false;
    }
    rate_.take(rate, now);
    if (is_stalled()) {
        hub_->note_limit(client_, Limit::queue);
        return false;
    }
    return true;
}

bool Connection::is_stalled() const {
    return exceeds(static_cast<std::int64_t>(websocket_.next_layer().backlog_size()),
                   hub_->limits().max_queue_bytes);
}

void Connection::write(Message message) {
    IoError ignored;
    websocket_.text(message.is_text);
    websocket_.write(asio::buffer(message.bytes), ignored);
}

void Connection::send(Message message) {
    if (!is_open()) {
        return;
    }
    const std::size_t before = websocket_.next_layer().backlog_capacity();
    write(message);
    const std::size_t grown = websocket_.next_layer().backlog_capacity() - before;
    if (is_stalled()) {
        refuse(Limit::queue, control::ErrorCode::too_many,
               "Too many messages are waiting for you to read them.");
    }
    hub_->note_buffered(grown);
}

void Connection::refuse(Limit limit, control::ErrorCode code, std::string why) {
    hub_->note_limit(client_, limit);
    refuse(code, std::move(why));
}

void Connection::refuse(const control::Refusal& refusal) {
    if (is_open()) {
        hub_->note_error(*this, refusal.code);
        websocket_.next_layer().write_together([&] {
            write({control::write(refusal)});
            close();
        });
    }
}

void Connection::close(websocket::close_code status) {
    if (is_open()) {
        begin_closing();
        websocket_.async_close(status, [self = shared_from_this()](IoError /*error*/) {});
    }
}

void Connection::cut() {
    begin_closing();
    IoError ignored;
    std::ignore = beast::get_lowest_layer(websocket_).close(ignored);
}

void Connection::begin_closing() {
    if (std::exchange(stage_, Stage::closing) != Stage::closing) {
        deadline_ = Clock::now() + close_deadline;
        hub_->unseat(*this);
    }
}

void Connection::finish() {
    cut();
    hub_->forget(*this);
}

void Connection::check_deadlines(Instant now) {
    websocket_.next_layer().look_for_end();
    const Duration silence = now - last_heard_;
    if (stage_ == Stage::seated && silence >= hub_->limits().silence_deadline) {
        hub_->note_limit(client_, Limit::silence);
        cut();
    } else if (stage_ == Stage::seated) {
        if (silence >= hub_->limits().silence_deadline / 3 && !std::exchange(pinged_, true)) {
            IoError ignored;
            websocket_.ping({}, ignored);
        }
    } else if (now >= deadline_ && stage_ == Stage::hello) {
        refuse(Limit::handshake, control::ErrorCode::bad_request,
               "The first message did not come in time.");
    } else if (now >= deadline_) {
        if (stage_ == Stage::request) {
            hub_->note_limit(client_, Limit::handshake);
            IoError ignored;
            websocket_.next_layer().write_some(
                asio::buffer(
                    page(http::status::request_timeout, "The request did not come in time.\n")),
                ignored);
        }
        cut();
    }
}

}  // namespace noughts::relay
