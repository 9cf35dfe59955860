// The client and the relay, with a real TLS proxy between them.

#include <csignal>

#include "tests/support/cli.hpp"
#include "tests/support/relay_process.hpp"

namespace noughts::test {
namespace {

class BehindAProxy : public testing::Test {
protected:
    BehindAProxy() {
        run_to_end(
            split("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days "
                  "2 -subj /CN=localhost -addext subjectAltName=DNS:localhost") +
            Strings{"-out", certificate, "-keyout", certificate + ".key"});
        start_proxy();
    }

    void start_proxy() {
        proxy.emplace(
            in_source("tests/data/tls-proxy.cfg"), tls_port,
            Strings{"CERTIFICATE=" + certificate, fmt::format("RELAY=127.0.0.1:{}", relay.port()),
                    fmt::format("PLAIN_BIND=127.0.0.1:{}", plain_port),
                    fmt::format("CARELESS_BIND=127.0.0.1:{}", careless_port),
                    fmt::format("REDIRECTING_BIND=127.0.0.1:{}", redirecting_port),
                    fmt::format("TLS_PORT={}", tls_port)});
        // It opens its ports one after another, and this one last.
        eventually([this] { return RawSocket{redirecting_port}.is_connected(); });
    }

    static std::string failure_to_host(const std::string& url, const Strings& more = {}) {
        const auto result = run_to_end(cli("host --relay " + url, more));
        EXPECT_EQ(result.code, 1);
        return result.errors;
    }

    TempFolder folder;
    std::string certificate = folder / "localhost.pem";
    Strings trusting{"--ca-file", certificate};
    RelayProcess relay{{"--silence-seconds", "3"}};
    net::Port tls_port = free_port();
    net::Port plain_port = free_port();
    net::Port careless_port = free_port();
    net::Port redirecting_port = free_port();
    std::string url = fmt::format("https://localhost:{}/", tls_port);
    std::optional<ProxyProcess> proxy;
};

TEST_F(BehindAProxy, AGameIsPlayedOverTlsWithAPrivateAuthorityOrTheSystemsStore) {
    Process host{cli("host --relay " + url, trusting)};
    Process guest{cli("join " + host.line_after("Invite: ")), {{"SSL_CERT_FILE=" + certificate}}};
    host.type("b1\nb2\nb3\n");
    guest.type("a2\nc2\n");
    EXPECT_TRUE(guest.says("You lose to 3 in a row"));
    EXPECT_EQ(host.exit_code(), 0);
}

TEST_F(BehindAProxy, APlainAddressIsFollowedToTlsOnTheSameHost) {
    Process host{cli(fmt::format("host --relay ws://localhost:{}", redirecting_port), trusting)};
    EXPECT_TRUE(host.says("Room code: "));
}

TEST_F(BehindAProxy, AGameIsPlayedThroughASchoolsProxy) {
    const net::Port port = free_port();
    write_text(folder / "tinyproxy.conf", fmt::format("Listen 127.0.0.1\nPort {}\n", port));
    Process school{{"tinyproxy", "-d", "-c", folder / "tinyproxy.conf"}};
    ASSERT_TRUE(eventually([&] { return RawSocket{port}.is_connected(); }));
    Process host{cli("host --relay " + url, trusting),
                 {{fmt::format("HTTPS_PROXY=http://127.0.0.1:{}", port)}}};
    Process guest{cli("join " + host.line_after("Invite: "), trusting)};
    host.type("b1\nb2\nb3\n");
    guest.type("a2\nc2\n");
    EXPECT_TRUE(guest.says("You lose to 3 in a row"));
    EXPECT_TRUE(school.says(fmt::format("CONNECT localhost:{}", tls_port)));
}

TEST_F(BehindAProxy, EachFaultOfTheServerNamesItsCause) {
    EXPECT_THAT(failure_to_host(url),
                HasSubstr("certificate is not trusted (self-signed certificate)"));
    EXPECT_THAT(failure_to_host(fmt::format("wss://127.0.0.1:{}", careless_port), trusting),
                HasSubstr("IP address mismatch"));
    EXPECT_THAT(failure_to_host(fmt::format("wss://localhost:{}", careless_port), trusting),
                HasSubstr("HTTP 404"));
    EXPECT_THAT(failure_to_host(fmt::format("wss://localhost:{}", plain_port)),
                HasSubstr("use ws://"));
    EXPECT_THAT(failure_to_host(url, {"--ca-file", in_source("CMakeLists.txt")}),
                HasSubstr("holds no certificate"));
}

TEST_F(BehindAProxy, ACertificateForAnotherNameIsRefused) {
    run_to_end(split("openssl req -x509 -days 2 -subj /CN=other.test -addext "
                     "subjectAltName=DNS:other.test") +
               Strings{"-key", certificate + ".key", "-out", certificate});
    proxy.reset();
    start_proxy();
    EXPECT_THAT(failure_to_host(fmt::format("wss://localhost:{}", careless_port), trusting),
                HasSubstr("hostname mismatch"));
}

TEST_F(BehindAProxy, ConnectingOutlasts502sAndCanBeCancelled) {
    relay.kill();
    ASSERT_TRUE(
        eventually([&] { return http_get(plain_port, "/healthz").starts_with("HTTP/1.1 502"); }));
    Process patient{cli("host --relay " + url, trusting)};
    Process impatient{cli("host --relay " + url, trusting)};
    ASSERT_TRUE(patient.says("HTTP 502") && impatient.says("HTTP 502"));
    impatient.signal(SIGINT);
    EXPECT_EQ(impatient.exit_code(), 0);
    relay.start();
    EXPECT_TRUE(patient.says("Room code: "));
}

TEST_F(BehindAProxy, PingsKeepAnIdleRoomOpen) {
    WsClient host{plain_port};
    host.send(R"({"relay":"host"})");
    ASSERT_EQ(host.receive("relay"), "hosted");
    EXPECT_TRUE(host.outlasts_pings(5));
}

}  // namespace
}  // namespace noughts::test
