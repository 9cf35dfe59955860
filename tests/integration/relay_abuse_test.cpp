// What one client does to the relay must not fall on another.

#include <csignal>
#include <future>
#include <list>

#include "client/net/own_relay.hpp"
#include "relay/server/frame_scanner.hpp"
#include "relay/system/system.hpp"
#include "tests/support/cli.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

using namespace std::string_literals;

constexpr std::string_view hosting = R"({"relay":"host"})";
constexpr const char* other_address = "127.0.0.2";

// With a mask of zeros. `first` has the final bit and the opcode.
std::string frame(char first, std::string_view payload) {
    const std::size_t size = payload.size();
    const std::string length =
        size < 126 ? std::string{static_cast<char>(0x80 + size)}
                   : std::string{'\xFE', static_cast<char>(size >> 8U), static_cast<char>(size)};
    return first + length + std::string(4, '\0') + std::string{payload};
}

// The header of one with more than 64 KiB.
std::string oversized_header() {
    return "\x81\xFF\0\0\0\0\0\x01\x80\0\0\0\0\0"s;
}

// A WebSocket whose every byte is the test's.
class RawPlayer : public RawSocket {
public:
    explicit RawPlayer(net::Port port, std::string_view hello = {}, const char* from = "127.0.0.1")
        : RawSocket(port, from) {
        send(
            "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
        read_through("\r\n\r\n");
        if (!hello.empty()) {
            send(frame('\x81', hello));
            read_through("}");
        }
    }

    std::string read_through(std::string_view end) const {
        std::string text;
        for (std::string byte = "."; !byte.empty() && !text.ends_with(end); text += byte) {
            byte = read(1);
        }
        return text;
    }
};

struct Room {
    explicit Room(const RelayProcess& relay, const Headers& headers = {})
        : host(relay.greet(hosting, headers)), code(host.receive("room")) {}

    WsClient host;
    std::string code;
};

// How long `count` messages of 60,000 bytes take through each of the pairs, all at once.
Duration time_to_pass(std::span<SeatedPair> pairs, int count) {
    const Instant began = std::chrono::steady_clock::now();
    std::vector<std::future<void>> running;
    for (SeatedPair& pair : pairs) {
        running.push_back(std::async(std::launch::async, [&pair, count] {
            for (int i = 0; i < count; ++i) {
                const std::string message(60'000, static_cast<char>('a' + i % 26));
                pair.host.send(message, false);
                ASSERT_TRUE(pair.guest.receive() == message) << i;
            }
        }));
    }
    running.clear();
    return std::chrono::steady_clock::now() - began;
}

// From the kernel's table of sockets: the most that one of the relay's has yet to send.
long longest_send_queue(net::Port port) {
    long longest = 0;
    for (const std::string& line : split(read_text("/proc/net/tcp"), '\n')) {
        Strings fields = split(line);
        std::erase(fields, "");
        if (fields.at(1).ends_with(fmt::format(":{:04X}", port))) {
            longest = std::max(longest, std::stol(fields.at(4), nullptr, 16));
        }
    }
    return longest;
}

TEST(RelayAbuse, GamesComeBackAfterARestartThoughANeighbourHasUsedUpEveryBudget) {
    RelayProcess relay{split("--max-failed-hellos 2 --max-claims 2 --max-held-per-address 2")};
    std::vector<SeatedPair> games;
    games.reserve(10);
    for (int i = 0; i < 10; ++i) {
        games.push_back(relay.seat_a_pair());
    }
    relay.kill();
    relay.start();
    const Entropy guesses = seeded_entropy(1);
    for (int i = 0; i < 4; ++i) {
        relay.greet(join_hello(RoomCode::random(guesses).text())).receive();
        relay.greet(resume_hello(RoomCode::random(guesses).text(), games[0].key, "host")).receive();
    }
    for (const SeatedPair& game : games) {
        WsClient host = relay.greet(resume_hello(game.room, game.key, "host"));
        EXPECT_EQ(host.receive("relay"), "resumed");
        EXPECT_EQ(relay.greet(resume_hello(game.room, game.key, "guest")).receive("peer"), "here");
    }
}

TEST(RelayAbuse, AClassIsNotHeldUpByItsOwnTypos) {
    const RelayProcess relay;
    const Entropy typos = seeded_entropy(1);
    for (int pupil = 0; pupil < 60; ++pupil) {
        const std::string typo = RoomCode::random(typos).text();
        for (int retry = 0; retry < 5; ++retry) {
            ASSERT_EQ(relay.greet(join_hello(typo)).receive("code"), "no_such_room");
        }
    }
    relay.seat_a_pair();
    EXPECT_EQ(relay.limit_hits("failed_hellos"), 0);
}

// The times are lower bounds that follow from the rate, so no machine is too slow for them.
TEST(RelayAbuse, PastItsByteRateAConnectionIsReadSlowlyAndLosesNothing) {
    const RelayProcess relay{{"--max-bytes-rate", "300000"}};
    std::array pairs{relay.seat_a_pair()};
    EXPECT_GE(time_to_pass(pairs, 14), Seconds{1});
    EXPECT_EQ(relay.limit_hits("bytes_rate"), 1);
}

TEST(RelayAbuse, MessagesThatHeapedUpWhileItWasSlowedAreNotTooFast) {
    const RelayProcess relay{split("--max-rate 10 --max-bytes-rate 30000")};
    std::array pairs{relay.seat_a_pair()};
    time_to_pass(pairs, 9);
    for (int i = 0; i < 30; ++i) {
        pairs[0].host.send(std::to_string(i));
    }
    for (int i = 0; i < 30; ++i) {
        ASSERT_EQ(pairs[0].guest.receive(), std::to_string(i));
    }
}

TEST(RelayAbuse, AnAddressHasOneByteRateForAllItsRoomsButItsQuietGamesAreExempt) {
    const RelayProcess relay{{"--max-bytes-per-address", "300000"}};
    std::array pairs{relay.seat_a_pair(), relay.seat_a_pair(), relay.seat_a_pair(),
                     relay.seat_a_pair(), relay.seat_a_pair(), relay.seat_a_pair()};
    SeatedPair quiet = relay.seat_a_pair();
    // Each stays within its own burst.
    auto flood = std::async(std::launch::async, [&] { return time_to_pass(pairs, 8); });
    ASSERT_TRUE(eventually([&] { return relay.limit_hits("bytes_rate") > 0; }));
    quiet.host.send("a move");
    EXPECT_EQ(quiet.guest.receive(), "a move");
    EXPECT_GE(flood.get(), Seconds{2});
    EXPECT_LE(relay.limit_hits("bytes_rate"), std::ssize(pairs));
}

TEST(RelayAbuse, BehindAProxyOneClientsRequestsDoNotSlowAnothersHandshake) {
    const RelayProcess relay{split("--address-header X-Real-IP --max-bytes-per-address 1000")};
    const std::string padding(7000, 'x');
    for (int i = 0; i < 330; ++i) {
        http_get(relay.port(), "/healthz", "X-Real-IP: 192.0.2.1\r\nCookie: " + padding + "\r\n");
        ASSERT_EQ(relay.limit_hits("bytes_rate"), 0) << i;
    }
    const Room room{relay, {{"X-Real-IP", "192.0.2.2"}, {"Cookie", padding}}};
    EXPECT_EQ(relay.limit_hits("bytes_rate"), 0);
}

TEST(RelayAbuse, ReadersThatStallHoldLittleInTheKernelAndABoundedSumInTheRelay) {
    const RelayProcess relay{split("--max-rate 0 --max-buffered-bytes 2000000")};
    std::list<SeatedPair> pairs;
    for (int i = 0; i < 12; ++i) {
        SeatedPair& pair = pairs.emplace_back(relay.seat_a_pair());
        for (int sent = 0; sent < 12; ++sent) {
            pair.host.send(std::string(60'000, 'x'));
        }
    }
    EXPECT_TRUE(eventually([&] { return relay.limit_hits("buffered") >= 7; }));
    EXPECT_EQ(relay.limit_hits("queue"), 0);
    const long queued = longest_send_queue(relay.port());
    EXPECT_GT(queued, 0);
    EXPECT_LT(queued, 100'000);
}

TEST(RelayAbuse, EmptyFragmentsCountAgainstTheRate) {
    const RelayProcess relay;
    Room room{relay};
    const RawPlayer guest{relay.port(), join_hello(room.code)};
    room.host.receive();
    guest.send(frame('\x01', "a") + frame('\0', "") + frame('\x80', "b"));
    EXPECT_EQ(room.host.receive(), "ab");
    std::string flood = frame('\x01', "a");
    for (int i = 0; i < 2000; ++i) {
        flood += frame('\0', "");
    }
    guest.send(flood);
    EXPECT_EQ(room.host.receive("relay"), "peer_away");
    EXPECT_EQ(relay.limit_hits("rate"), 1);
}

TEST(RelayAbuse, EmptyFragmentsAreFoundHoweverTheBytesArrive) {
    const std::string bytes = frame('\x01', "") + frame('\0', std::string(300, '\0')) +
                              frame('\x89', "") + oversized_header() + std::string(0x18000, '\0') +
                              frame('\0', "") + frame('\x80', "");
    for (const std::size_t piece : {1, 2, 7, 1000}) {
        relay::FrameScanner scanner;
        int count = 0;
        for (std::size_t start = 0; start < bytes.size(); start += piece) {
            count += scanner.count_empty_fragments(std::string_view{bytes}.substr(start, piece));
        }
        EXPECT_EQ(count, 2) << piece;
    }
}

TEST(RelayAbuse, ATextThatEndsInsideACharacterFailsItsSenderAlone) {
    const RelayProcess relay;
    Room room{relay};
    const RawPlayer guest{relay.port(), join_hello(room.code)};
    room.host.receive();
    guest.send(frame('\x01', "caf\xC3\xA9") + frame('\x80', ""));
    EXPECT_EQ(room.host.receive(), "caf\xC3\xA9");
    guest.send(frame('\x01', "caf\xC3") + frame('\x80', ""));
    EXPECT_EQ(guest.read(4), "\x88\x02\x03\xEF") << "1007";
    EXPECT_EQ(room.host.receive("relay"), "peer_away");
}

TEST(RelayAbuse, AnOversizedMessageGetsACleanClose) {
    const RelayProcess relay;
    const RawPlayer player{relay.port(), hosting};
    player.send(oversized_header() + std::string(0x18000, 'x'));
    EXPECT_EQ(player.read(4), "\x88\x02\x03\xF1") << "1009";
    player.send(frame('\x88', "\x03\xF1"));
    EXPECT_EQ(player.read_to_end(), "");
    EXPECT_FALSE(player.was_reset());
}

TEST(RelayAbuse, AnEndThatComesWithTheLastMessageIsSeen) {
    RelayProcess relay{{"--silence-seconds", "3600"}};
    Room room{relay};
    {
        const RawPlayer guest{relay.port(), join_hello(room.code)};
        room.host.receive();
        // So that one wake-up brings it both.
        relay.process().signal(SIGSTOP);
        guest.send(frame('\x81', "last"));
    }
    relay.process().signal(SIGCONT);
    EXPECT_EQ(room.host.receive(), "last");
    EXPECT_EQ(room.host.receive("relay"), "peer_away");
}

TEST(RelayAbuse, SilentSocketsGiveWayWhenSocketsOrDescriptorsRunOut) {
    const Strings proxied = split("--address-header X-Forwarded-For --hello-seconds 600");
    for (const auto& [flags, wrapper] : {std::pair{split("--max-connections 4"), Strings{}},
                                         {Strings{}, split("prlimit --nofile=40:40")}}) {
        const RelayProcess relay{proxied + flags, wrapper};
        std::list<RawSocket> silent;
        for (int i = 0; i < 100; ++i) {
            silent.emplace_back(relay.port());
        }
        EXPECT_EQ(relay.greet(hosting).receive("relay"), "hosted");
    }
}

TEST(RelayAbuse, OneAddressCannotFillTheBalancer) {
    const RelayProcess relay{{"--address-header", "X-Forwarded-For"}};
    const net::Port port = free_port();
    Strings environment{"NOUGHTS_MAXCONN=60", "NOUGHTS_MAXCONN_PER_ADDRESS=20"};
    for (int number = 1; number <= 3; ++number) {
        environment.push_back(fmt::format("NOUGHTS_RELAY_{}=127.0.0.1:{}", number, relay.port()));
    }
    const ProxyProcess proxy{in_source("deploy/haproxy.cfg"), port, environment};
    std::list<RawSocket> silent;
    for (int i = 0; i < 80; ++i) {
        silent.emplace_back(port, other_address);
    }
    EXPECT_EQ(silent.back().read_to_end(), "") << "it is turned away, and not kept until a 408";
    WsClient host{port};
    host.send(hosting);
    EXPECT_EQ(host.receive("relay"), "hosted");
}

TEST(RelayAbuse, TheBalancerStartsUnderAHardLimitOfTwentyThousandDescriptors) {
    const net::Port port = free_port();
    const RelayProcess relay;
    Process proxy{split("prlimit --nofile=20000:20000 /usr/sbin/haproxy -db -f") +
                      Strings{in_source("deploy/haproxy.cfg")},
                  {{fmt::format("NOUGHTS_BIND=127.0.0.1:{}", port),
                    fmt::format("NOUGHTS_RELAY_1=127.0.0.1:{}", relay.port()),
                    fmt::format("NOUGHTS_RELAY_2=127.0.0.1:{}", relay.port()),
                    fmt::format("NOUGHTS_RELAY_3=127.0.0.1:{}", relay.port())}}};
    eventually([&] { return RawSocket{port}.is_connected() || !proxy.is_running(); });
    EXPECT_TRUE(proxy.is_running()) << proxy.errors();
}

TEST(RelayAbuse, OneAddressCannotFillARelayOnThisComputer) {
    const auto own = net::start_own_relay("127.0.0.1", 0).value();
    const net::Port port = own->addresses().from_here.port;
    std::list<RawPlayer> silent;
    for (int i = 0; i < 100; ++i) {
        silent.emplace_back(port, "", other_address);
    }
    WsClient host{port};
    host.send(hosting);
    EXPECT_EQ(host.receive("relay"), "hosted");
}

TEST(RelayAbuse, ItStopsThoughACrowdNeverAnswersItsClose) {
    relay::raise_descriptor_limit();
    RelayProcess relay{{"--max-per-address", "0", "--log", "off"}};
    std::list<RawPlayer> crowd;
    for (int i = 0; i < 300; ++i) {
        crowd.emplace_back(relay.port(), hosting);
    }
    relay.process().signal(SIGTERM);
    EXPECT_EQ(relay.process().exit_code(), 0);
    EXPECT_THAT(crowd.front().read_to_end(), HasSubstr("shutting_down"));
}

}  // namespace
}  // namespace noughts::test
