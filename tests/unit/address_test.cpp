#include "client/net/http_proxy.hpp"
#include "client/net/relay_address.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

std::string found_in(std::string_view text) {
    const auto invite = net::Invite::find_in(text);
    if (!invite) {
        return error_of(invite);
    }
    return invite->relay ? invite->relay->invite(invite->room) : invite->room.text();
}

TEST(Address, IsTakenAsPeoplePasteIt) {
    for (const auto& [pasted, meant] :
         {std::pair{" HTTPS://Relay.Example.com/ \n", "wss://relay.example.com"},
          {"http://example.com:8080/games/ws", "ws://example.com:8080/games/ws"},
          {"relay.example.com", "wss://relay.example.com"},
          {"relay.example.com:443/", "wss://relay.example.com"},
          {"relay.example.com:9000", "ws://relay.example.com:9000"},
          {"localhost", "ws://localhost:8080"},
          {"127.0.0.1:9000/", "ws://127.0.0.1:9000"},
          {"::1", "ws://[::1]:8080"},
          {"ws://[::1]:9000", "ws://[::1]:9000"},
          {"wss://example.com/a?room=K7QF2M&b=c#d", "wss://example.com/a?b=c"}}) {
        EXPECT_EQ(net::RelayAddress::parse(pasted).value().url(), meant);
    }
}

TEST(Address, AWrongOneSaysWhy) {
    EXPECT_EQ(error_of(net::RelayAddress::parse(" ")), "Relay URL not configured");
    EXPECT_THAT(error_of(net::RelayAddress::parse("ftp://example.com")),
                HasSubstr("must begin with"));
    EXPECT_THAT(error_of(net::RelayAddress::parse("localhost:99999")), HasSubstr("port"));
    for (const char* wrong : {"two words", "ws://", "ws://a%0d%0ab/"}) {
        EXPECT_THAT(error_of(net::RelayAddress::parse(wrong)), HasSubstr("should look like"));
    }
}

TEST(Invite, ACodeIsFoundWhateverSurroundsIt) {
    for (const char* pasted : {"k7qf2m", " K7Q F2M\n", "k7q-f2m", "K7Q\u2013F2M",
                               "Room code: K7QF2M.", "join me, it's k7q-f2m!"}) {
        EXPECT_EQ(found_in(pasted), "K7QF2M");
    }
}

TEST(Invite, IsFoundInAChatMessage) {
    for (const char* pasted :
         {"ws://127.0.0.1:81/?room=K7QF2M",
          "[12:01] play? ws://127.0.0.1:81/?room=k7qf2m. See you!",
          "(<ws://127.0.0.1:81/?room=K7QF2M>)", "here:ws://127.0.0.1:81/?room=K7QF2M\r\n"}) {
        EXPECT_EQ(found_in(pasted), "ws://127.0.0.1:81/?room=K7QF2M");
    }
}

TEST(Invite, AMegabyteOfOtherThingsIsAShortError) {
    EXPECT_THAT(found_in(std::string(1'000'000, 'a')),
                testing::AllOf(HasSubstr("not a room code"), testing::SizeIs(testing::Lt(150))));
    EXPECT_THAT(found_in("ws://example.com/?room=OOPS"), HasSubstr("no valid room code"));
}

TEST(RelayAddress, ANameOnAHomeNetworkIsNotPublic) {
    for (const std::string name : {"pi.lan", "pi.home.arpa", "pi.internal", "pi.local."}) {
        EXPECT_EQ(net::RelayAddress::parse(name)->url(), "ws://" + name + ":8080");
    }
    EXPECT_EQ(net::RelayAddress::parse("mi.lan.example")->url(), "wss://mi.lan.example");
}

TEST(HttpProxy, ComesFromTheEnvironmentUnlessTheRelayIsExemptOrLocal) {
    const auto proxy_for = [](const char* relay, std::map<std::string, std::string> variables) {
        const auto found =
            net::HttpProxy::for_relay(net::RelayAddress::parse(relay).value(),
                                      [&](const char* name) { return variables[name]; });
        if (!found) {
            return "wrong " + found.error();
        }
        return *found ? fmt::format("{} {}", (*found)->host, (*found)->port) : "none";
    };
    const std::pair<const std::string, std::string> proxy{"HTTPS_PROXY", "http://gate:3128/"};
    EXPECT_EQ(proxy_for("play.example.com", {proxy}), "gate 3128");
    EXPECT_EQ(proxy_for("ws://play.example.com", {proxy}), "gate 3128");
    EXPECT_EQ(proxy_for("play.example.com", {{"HTTP_PROXY", "gate"}}), "none");
    for (const char* local : {"192.168.1.7", "10.0.0.7", "127.0.0.1", "172.31.0.7", "100.64.0.7",
                              "::1", "fd00::7", "pi.lan"}) {
        EXPECT_EQ(proxy_for(local, {proxy}), "none") << local;
    }
    for (const char* outside : {"203.0.113.7:8080", "172.32.0.7", "2001:db8::7"}) {
        EXPECT_EQ(proxy_for(outside, {proxy}), "gate 3128") << outside;
    }
    for (const char* exempt : {"*", "a.test, .Example.com", "example.com:443", "*.example.com"}) {
        EXPECT_EQ(proxy_for("play.example.com", {proxy, {"no_proxy", exempt}}), "none") << exempt;
    }
    EXPECT_EQ(proxy_for("play.example.com", {proxy, {"NO_PROXY", "ample.com"}}), "gate 3128");
    EXPECT_EQ(proxy_for("play.example.com", {{"https_proxy", "socks5://gate"}}),
              "wrong https_proxy");
}

}  // namespace
}  // namespace noughts::test
