#include <algorithm>
#include <iostream>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/command_line.hpp"
#include "relay/server/health_check.hpp"
#include "relay/server/page_folder.hpp"
#include "relay/server/server.hpp"
#include "relay/store/store.hpp"
#include "relay/system/system.hpp"

namespace noughts::relay {
namespace {

constexpr const char* program = "noughts-relay";
constexpr Range any_count{0, 100'000'000};
constexpr int bytes_kept_in_a_store = 512 * 1024 * 1024;
constexpr Range positive{1, 100'000'000};

// Each flag has an environment variable: --max-rate is NOUGHTS_MAX_RATE.
class Flags {
public:
    explicit Flags(CLI::App& app) : app_(&app) {}

    template <class T>
    CLI::Option* add(const std::string& name, T& value, const std::string& help) {
        std::string variable = "NOUGHTS_" + upper_case(name);
        std::ranges::replace(variable, '-', '_');
        return app_->add_option("--" + name, value, help)->envname(variable)->capture_default_str();
    }

    template <class T>
    CLI::Option* number(const std::string& name, T& value, Range range, const std::string& help) {
        return add(name, value, help)->transform(whole_number(range))->type_name("N");
    }

    void toggle(const std::string& name, bool& value, const std::string& help) {
        add(name, value, help)->type_name("on|off")->default_str(value ? "on" : "off");
    }

private:
    CLI::App* app_;
};

// CLI11 reads plain numbers.
struct Deadlines {
    Seconds::rep grace = Limits{}.grace.count();
    Seconds::rep unjoined = Limits{}.unjoined_lifetime.count();
    Seconds::rep hello = Limits{}.hello_deadline.count();
    Seconds::rep silence = Limits{}.silence_deadline.count();
    Seconds::rep download = Limits{}.download_deadline.count();
};

void add_limit_flags(Flags& flags, Limits& limits, Deadlines& deadlines) {
    flags.number("grace-seconds", deadlines.grace, any_count,
                 "How long a dropped player's seat is held");
    flags.number("unjoined-seconds", deadlines.unjoined, positive,
                 "How long a room waits for its guest");
    flags.number("hello-seconds", deadlines.hello, positive,
                 "Time from accept to the first message");
    flags.number("silence-seconds", deadlines.silence, positive,
                 "Silence that ends a connection; it is pinged after a third");
    flags.number("download-seconds", deadlines.download, positive,
                 "The longest that one file of the page may take");
    flags.number("max-rate", limits.max_rate, any_count,
                 "Messages, pings and empty fragments a second on one connection, in bursts of "
                 "twice that; 0: no limit");
    flags.number("max-bytes-rate", limits.max_bytes_rate, any_count,
                 "Bytes a second read from one connection, in bursts of 512 KiB (unset: no limit "
                 "with --max-rate 0); 0: no limit");
    flags.number("max-bytes-per-address", limits.max_bytes_per_address, any_count,
                 "The same for one address, in bursts of 2 MiB (unset: four times "
                 "--max-bytes-rate); 0: no limit");
    flags.number("max-connections", limits.max_connections, any_count,
                 "Connections in all; 0: no limit");
    flags.number("max-per-address", limits.max_per_address, any_count,
                 "Connections from one address; 0: no limit");
    flags.number("max-failed-hellos", limits.max_failed_hellos, any_count,
                 "Refused codes and keys a minute from one address; 0: no limit");
    flags.number("max-claims", limits.max_claims, any_count,
                 "Rooms a minute that one address opens under codes it chose (unset: twice "
                 "--max-per-address); 0: no limit");
    flags.number("max-held-rooms", limits.max_held_rooms, any_count,
                 "Rooms held with no connection; 0: no limit");
    flags.number("max-held-per-address", limits.max_held_per_address, any_count,
                 "The same, for one address (unset: as --max-per-address); 0: no limit");
    flags.number("max-watchers", limits.max_watchers, any_count,
                 "Watchers in one room; 0: no limit");
    flags.number("max-header-bytes", limits.max_header_bytes, {512, 65'535},
                 "Size of an HTTP request's header");
    flags.number("max-queue-bytes", limits.max_queue_bytes, positive,
                 "Bytes queued for a reader that stalls");
    flags.number("max-buffered-bytes", limits.max_buffered_bytes, {1024 * 1024, 2'000'000'000},
                 "Bytes of unfinished and queued messages, for all connections together");
}

void add_letter_flags(Flags& flags, Limits& limits, std::string& store) {
    flags.add("store", store, "An SQLite file for the rooms that have letters (unset: memory)")
        ->type_name("FILE");
    flags.number("keep-days", limits.keep_days, {0, 3650},
                 "How long a room with a letter lasts after its last visit; 0: no letters");
    flags.number("max-kept-rooms", limits.max_kept_rooms, any_count,
                 "Rooms with a letter; 0: no limit");
    flags.number("max-kept-per-address", limits.max_kept_per_address, any_count,
                 "Letters from one address (unset: four times --max-per-address); 0: no limit");
    flags.number("max-kept-bytes", limits.max_kept_bytes, {0, 2'000'000'000},
                 "Bytes in all letters (unset: 512 MiB with --store); 0: no limit");
    flags.number("max-kept-bytes-per-address", limits.max_kept_bytes_per_address, any_count,
                 "The same, for one address (unset: 2 KiB for each of its letters); 0: no limit");
}

void finish_limits(const CLI::App& app, const Deadlines& deadlines, Limits& limits) {
    limits.grace = Seconds{deadlines.grace};
    limits.unjoined_lifetime = Seconds{deadlines.unjoined};
    limits.hello_deadline = Seconds{deadlines.hello};
    limits.silence_deadline = Seconds{deadlines.silence};
    limits.download_deadline = Seconds{deadlines.download};
    if (app.count("--max-bytes-rate") == 0 && limits.max_rate == 0) {
        limits.max_bytes_rate = 0;
    }
    if (app.count("--max-bytes-per-address") == 0) {
        limits.max_bytes_per_address = 4 * limits.max_bytes_rate;
    }
    if (app.count("--max-buffered-bytes") == 0) {
        limits.max_buffered_bytes = std::max(limits.max_buffered_bytes, 4 * limits.max_queue_bytes);
    }
    // After a restart, each connection that an address may have can bring a room back.
    if (app.count("--max-claims") == 0) {
        limits.max_claims = 2 * limits.max_per_address;
    }
    if (app.count("--max-held-per-address") == 0) {
        limits.max_held_per_address = limits.max_per_address;
    }
    if (app.count("--max-kept-per-address") == 0) {
        limits.max_kept_per_address = 4 * limits.max_per_address;
    }
    if (app.count("--max-kept-bytes-per-address") == 0) {
        limits.max_kept_bytes_per_address =
            usual_letter_bytes * std::min(limits.max_kept_per_address, 1'000'000);
    }
}

ExitCode serve(Config config, bool logs) {
    raise_descriptor_limit();
    spdlog::logger logger{"relay", std::make_shared<spdlog::sinks::stderr_sink_st>()};
    logger.set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %v", spdlog::pattern_time_type::utc);
    if (logs) {
        config.log = [&logger](std::string_view line) {
            // A log reader that stalls loses lines, and does not stall the games.
            if (can_log()) {
                logger.info(line);
            }
        };
    }
    config.stop_on_signals = true;
    const bool serves_page = !config.web_root.empty();
    const bool listens_everywhere = config.listen == "0.0.0.0" || config.listen == "::";
    const auto server = Server::listen(std::move(config));
    if (!server) {
        return fail(program, server.error().message);
    }
    std::cout << "listening on " << (*server)->endpoint() << '\n';
    if (serves_page) {
        std::cout << "Play at http://"
                  << (listens_everywhere ? fmt::format("localhost:{}", (*server)->port())
                                         : (*server)->endpoint())
                  << "/\n";
    }
    std::cout << std::flush;
    (*server)->run();
    return ExitCode::success;
}

ExitCode run(int argc, const char* const* argv) {
    CLI::App app{"Pairs two Noughts players by a room code, and forwards their messages.", program};
    Flags flags{app};
    Config config;
    Deadlines deadlines;
    std::string web_root = installed_page().string();
    std::string store;
    bool logs = true;
    bool health_check = false;
    flags.add("listen", config.listen, "IPv4 or IPv6 address; 0.0.0.0 or :: for all")
        ->check([](const std::string& text) {
            return is_ip_address(text) ? "" : text + " is not an IP address";
        });
    flags.number("port", config.port, {0, 65'535}, "0 picks a free one")->envname("PORT");
    flags.add("web-root", web_root, "The browser game to serve (unset: the installed one, if any)")
        ->type_name("DIR");
    flags.toggle("metrics", config.metrics, "Whether /metrics is served");
    flags.add("metrics-token", config.metrics_token, "A bearer token that /metrics then needs");
    flags
        .add("address-header", config.address_header,
             "Behind a proxy: the header with the client's address")
        ->check([](const std::string& text) {
            return text.find_first_of(" \t:,\"") == std::string::npos
                       ? ""
                       : fmt::format(R"(must be one header's name, such as X-Real-IP, not "{}")",
                                     text);
        });
    flags.number("address-hops", config.address_hops, {1, 16},
                 "Which entry of that header, from the right");
    flags.toggle("log", logs, "Whether events are logged to standard error");
    add_limit_flags(flags, config.limits, deadlines);
    add_letter_flags(flags, config.limits, store);
    app.add_flag("--healthcheck", health_check, "Ask a running relay for /healthz, and exit");
    if (const auto done = parse_command_line(app, argc, argv)) {
        return *done;
    }
    finish_limits(app, deadlines, config.limits);
    config.web_root = path_from_utf8(web_root);
    if (health_check) {
        const auto healthy = check_health(config);
        return healthy ? ExitCode::success : fail(program, healthy.error().message);
    }
    ignore_write_signals();
    if (!store.empty()) {
        auto opened = open_store(store);
        if (!opened) {
            return fail(program, opened.error().message);
        }
        config.store = std::move(*opened);
        if (app.count("--max-kept-bytes") == 0) {
            config.limits.max_kept_bytes = bytes_kept_in_a_store;
        }
    }
    return serve(std::move(config), logs);
}

}  // namespace
}  // namespace noughts::relay

int main(int argc, char** argv) {
    return noughts::run_program(noughts::relay::program,
                                [&] { return noughts::relay::run(argc, argv); });
}
