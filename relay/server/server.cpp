#include "relay/server/server.hpp"

#include <atomic>
#include <csignal>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "relay/server/address.hpp"
#include "relay/server/hub.hpp"

namespace noughts::relay {
namespace {

constexpr Milliseconds sweep_interval{500};
constexpr Milliseconds pause_after_failed_accept{100};
// Of the two seconds that a stop may take, closing 20,000 sockets needs the rest.
constexpr Milliseconds shutdown_deadline{900};

class BeastServer final : public Server {
public:
    BeastServer(Config config, StaticFiles files)
        : hub_(std::move(config), std::move(files),
               [this](std::function<void()> answer) { asio::post(io_, std::move(answer)); }) {
        const Tcp::endpoint wanted{asio::ip::make_address(hub_.config().listen),
                                   hub_.config().port};
        acceptor_.open(wanted.protocol());
        acceptor_.set_option(asio::socket_base::reuse_address{needs_address_reuse()});
        acceptor_.set_option(asio::socket_base::receive_buffer_size{socket_buffer_bytes});
        if (wanted.address().is_v6()) {
            acceptor_.set_option(asio::ip::v6_only{false});
        }
        acceptor_.bind(wanted);
        acceptor_.listen();
        endpoint_ = acceptor_.local_endpoint();
        if (hub_.config().stop_on_signals) {
            signals_.add(SIGINT);
            signals_.add(SIGTERM);
            signals_.async_wait([this](IoError /*error*/, int /*signal*/) { stop(); });
        }
    }

    Port port() const override { return endpoint_.port(); }
    std::string endpoint() const override { return to_string(endpoint_); }

    int rooms_in_use() const override { return rooms_; }

    void run() override {
        accept();
        sweep();
        io_.run();
        io_.restart();
        acceptor_.close();
        const Instant deadline = Clock::now() + shutdown_deadline;
        hub_.shut_down(deadline);
        while (!hub_.empty() && Clock::now() < deadline) {
            io_.run_one_until(deadline);
        }
    }

    void stop() override {
        asio::post(io_, [this] { io_.stop(); });
    }

private:
    void accept() {
        acceptor_.async_accept([this](IoError error, Socket socket) {
            if (!acceptor_.is_open()) {
                return;
            }
            if (!error) {
                hub_.adopt(std::move(socket));
                accept();
                return;
            }
            // Out of descriptors, as a rule. Trying again at once would spin.
            hub_.metrics().count(Limit::descriptors);
            hub_.log("accept_failed reason=\"{}\"", error.message());
            hub_.free_descriptors();
            accept_pause_.expires_after(pause_after_failed_accept);
            accept_pause_.async_wait([this](IoError /*error*/) { accept(); });
        });
    }

    // One timer serves every deadline: a timer for each connection costs CPU on each message.
    void sweep() {
        sweep_timer_.expires_after(sweep_interval);
        sweep_timer_.async_wait([this](IoError /*error*/) {
            hub_.sweep(Clock::now());
            rooms_ = hub_.gauges().rooms - hub_.gauges().held_rooms;
            sweep();
        });
    }

    // One thread does all the I/O, so sockets need no locks. `stop` may still come from another.
#if BOOST_VERSION >= 109000
    asio::io_context io_{
        asio::config_from_string{"scheduler.concurrency_hint=1\nreactor.io_locking=0\nreactor."
                                 "reset_edge_on_partial_read=1"}};
#else
    asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
#endif
    asio::basic_socket_acceptor<Tcp, Executor> acceptor_{io_};
    asio::steady_timer accept_pause_{io_};
    asio::steady_timer sweep_timer_{io_};
    asio::signal_set signals_{io_};
    Tcp::endpoint endpoint_;
    Hub hub_;
    std::atomic<int> rooms_ = 0;
};

}  // namespace

Result<std::unique_ptr<Server>> Server::listen(Config config) {
    auto files = config.web_root.empty() ? StaticFiles{} : StaticFiles::load(config.web_root);
    if (!files) {
        return failure(files.error());
    }
    const std::string wanted = fmt::format("{} port {}", config.listen, config.port);
    try {
        return std::make_unique<BeastServer>(std::move(config), std::move(*files));
    } catch (const boost::system::system_error& error) {
        return failure("cannot listen on {}: {}", wanted, error.code().message());
    }
}

}  // namespace noughts::relay
