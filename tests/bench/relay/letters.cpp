#include "tests/bench/relay/letters.hpp"

#include <csignal>

#include <nlohmann/json.hpp>

#include "common/base/json.hpp"
#include "common/messages/letters.hpp"
#include "tests/bench/relay/crowd.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/process.hpp"

namespace noughts::bench {
namespace {

constexpr int waiting_rooms = 100'000;
constexpr int rooms_at_once = 200;
// A host's letter in the middle of a game of Ultimate, and a guest's with one move.
constexpr std::size_t hosts_bytes = 900;
constexpr std::size_t guests_bytes = 300;

double seconds_since(Instant began) {
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
}

struct KeepingRelay {
    explicit KeepingRelay(const test::Strings& flags)
        : process(test::operator+(
              {test::built("noughts-relay"), "--port", "0", "--log", "off", "--max-rate", "1000000",
               "--max-bytes-rate", "100000000", "--max-per-address", "0", "--max-kept-rooms", "0",
               "--max-kept-bytes", "0"},
              flags)),
          port(static_cast<std::uint16_t>(
              std::stoi(process.line_after("listening on 127.0.0.1:")))) {}

    double mebibytes() const { return static_cast<double>(process.resident_kib()) / 1024; }

    test::Process process;
    std::uint16_t port;
};

void send_letter(const Wire& wire, std::size_t bytes) {
    wire.send(control::write(control::Keep{std::string(bytes, 'x')}));
}

void await_kept(Wire& wire) {
    for (auto kept = control::read_kept(""); !kept;) {
        kept = control::read_kept(wire.receive());
        if (kept && !kept->is_kept) {
            throw std::runtime_error("the relay did not keep a letter");
        }
    }
}

void fill_with_rooms(std::uint16_t port) {
    for (int made = 0; made < waiting_rooms; made += rooms_at_once) {
        std::deque<Wire> hosts;
        std::deque<Wire> guests;
        for (int i = 0; i < rooms_at_once; ++i) {
            hosts.emplace_back(port).send(R"({"relay":"host"})");
        }
        for (Wire& host : hosts) {
            const std::string room = parse_json(host.receive()).at("room");
            send_letter(host, hosts_bytes);
            guests.emplace_back(port).send(fmt::format(R"({{"relay":"join","room":"{}"}})", room));
            send_letter(guests.back(), guests_bytes);
        }
        std::ranges::for_each(hosts, await_kept);
        std::ranges::for_each(guests, await_kept);
    }
}

std::string time_to_keep(std::uint16_t port) {
    std::vector<double> milliseconds;
    for (int i = 0; i < 2000; ++i) {
        Wire host{port};
        host.send(R"({"relay":"host"})");
        host.receive();
        const Instant began = std::chrono::steady_clock::now();
        send_letter(host, hosts_bytes);
        await_kept(host);
        milliseconds.push_back(1000 * seconds_since(began));
    }
    std::ranges::sort(milliseconds);
    return fmt::format("{:.2f} ms; {:.2f} ms", median(milliseconds),
                       milliseconds[milliseconds.size() * 99 / 100]);
}

double seconds_per_message(KeepingRelay& relay) {
    Crowd crowd{relay.port, 500};
    const double before = relay.process.cpu_seconds();
    const auto forwarded = static_cast<double>(crowd.bounce(Seconds{2}));
    return (relay.process.cpu_seconds() - before) / forwarded;
}

}  // namespace

void letters() {
    const test::TempFolder folder;
    const test::Strings stored{"--store", folder / "letters.sqlite"};
    {
        KeepingRelay relay{stored};
        fill_with_rooms(relay.port);
        report("100,000 waiting rooms in a store: memory; the file",
               fmt::format("{:.1f} MiB; {} MiB", relay.mebibytes(),
                           std::filesystem::file_size(stored.back()) >> 20U));
        relay.process.signal(SIGKILL);
    }
    const Instant began = std::chrono::steady_clock::now();
    KeepingRelay full{stored};
    report("the start after a kill; memory then",
           fmt::format("{:.2f} s; {:.1f} MiB", seconds_since(began), full.mebibytes()));

    KeepingRelay empty{{"--keep-days", "0"}};
    std::vector<double> ratios(5);
    std::ranges::generate(ratios,
                          [&] { return seconds_per_message(full) / seconds_per_message(empty); });
    report("CPU a message, against a relay with no letters, median of 5",
           fmt::format("{:.2f} (rounds {:.2f} to {:.2f})", median(ratios), std::ranges::min(ratios),
                       std::ranges::max(ratios)));
    report("keep to kept in that store: median; p99", time_to_keep(full.port));
    report("the same in memory", time_to_keep(KeepingRelay{{}}.port));
}

}  // namespace noughts::bench
