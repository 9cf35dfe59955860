// What one end may believe of the other.

#include <nlohmann/json.hpp>

#include "common/match/guest.hpp"
#include "common/match/host.hpp"
#include "common/match/watcher.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

class Belief : public testing::Test {
protected:
    Belief() {
        host.offer(Patience::letters);
        guest.offer(Patience::letters);
        guest.resynchronise();
        pass(Seconds{1});
        for (const char* move : {"b2", "b1", "a2"}) {
            play(move);
        }
        guest.say(ChatText{"hello"});
        pass(Seconds{1});
    }

    void pass(Duration time) {
        for (const Instant end = now + time; now < end;) {
            now += Milliseconds{100};
            host.tick(now, RelayWord::vouches);
            guest.tick(now, RelayWord::vouches);
            deliver(guest, host);
            deliver(host, guest);
        }
    }

    static void deliver(Peer& from, Peer& to) {
        for (const std::string& message : from.take_outgoing()) {
            EXPECT_TRUE(to.receive(message));
            EXPECT_EQ(to.take_report(), std::nullopt) << message;
        }
    }

    void play(const char* move) {
        Peer& mover = host.match()->position().turn() == Side::x ? static_cast<Peer&>(host) : guest;
        ASSERT_TRUE(mover.act(action::Play{*parse_move(move)}));
        pass(Seconds{1});
    }

    bool objects_to(const peer::Message& message) const {
        Guest copy = guest;
        EXPECT_TRUE(copy.receive(peer::write(message)));
        return copy.take_report().has_value();
    }

    // Both as the next event, and inside a snapshot.
    void expect_objection(const Event& event) const {
        peer::Snapshot snapshot = host.snapshot();
        ASSERT_TRUE(snapshot.match.apply(event));
        EXPECT_TRUE(objects_to(peer::NumberedEvent{snapshot.match.number, event}));
        EXPECT_TRUE(objects_to(snapshot));
    }

    static std::vector<ParsedJson> others_than(const ParsedJson& value) {
        if (value.is_number()) {
            const int number = value;
            return {0, number + 1, number - 1, number + 30'000, number - 30'000, 179'000};
        }
        if (value.is_boolean()) {
            return {ParsedJson(!value.get<bool>())};
        }
        return {"x",        "o",    "c3",  "timeout:o", "forfeit:o",
                "resign:o", "draw", "1+0", "takeback",  nullptr};
    }

    // All of `match` that the guest could lose by, given what the honest message led to.
    static bool is_no_worse(const Guest& fooled, const Guest& honest) {
        const Match& one = *fooled.match();
        const Match& other = *honest.match();
        const auto own_lines = [](const Guest& end) {
            Strings lines;
            for (const ChatLine& line : end.info().chat.lines) {
                lines.push_back(line.side == Side::o ? line.text.text() : "hello");
            }
            return lines;
        };
        constexpr Seconds tolerance{4};
        return one.settings == other.settings && one.scores == other.scores &&
               one.game.before_last_move_of(Side::o) == other.game.before_last_move_of(Side::o) &&
               one.game.up_to(4) == other.game.up_to(4) && !one.position().is_over() &&
               one.time_left[Side::o] > other.time_left[Side::o] - tolerance &&
               one.time_left[Side::x] < other.time_left[Side::x] + tolerance &&
               std::ranges::count(own_lines(fooled), "hello") == std::ssize(own_lines(fooled));
    }

    // It gives the number of changes that were refused or warned of.
    int change_each_field_of(const std::string& message) const {
        Guest honest = guest;
        EXPECT_TRUE(honest.receive(message));
        EXPECT_EQ(honest.take_report(), std::nullopt) << message;
        int caught = 0;
        const ParsedJson fields = ParsedJson::parse(message).flatten();
        for (const auto& [path, value] : fields.items()) {
            for (const ParsedJson& other : others_than(value)) {
                ParsedJson forged = ParsedJson::parse(message);
                forged[ParsedJson::json_pointer{path}] = other;
                Guest fooled = guest;
                const bool is_caught = !fooled.receive(forged.dump()) || fooled.take_report();
                caught += is_caught ? 1 : 0;
                EXPECT_TRUE(is_caught || is_no_worse(fooled, honest) || is_no_worse(fooled, guest))
                    << path << " = " << other;
            }
        }
        return caught;
    }

    Settings settings{.clock = parse_time_control("3+2"), .first_to = 3};
    Host host{Referee{Dice{1}.first_match(settings), Dice{1}}};
    Guest guest;
    Instant now{Seconds{1000}};
};

TEST_F(Belief, AnyOneFieldThatIsChangedIsRefusedWarnedOfOrHarmless) {
    ASSERT_TRUE(guest.act(action::Play{"c2"_move}));
    deliver(guest, host);
    const std::string own_move = host.take_outgoing().at(0);
    EXPECT_GT(change_each_field_of(own_move), 10);
    EXPECT_GT(change_each_field_of(peer::write(host.snapshot())), 100);
    ASSERT_TRUE(guest.receive(own_move));
    pass(Seconds{40});
    ASSERT_TRUE(host.act(action::Play{"a1"_move}));
    EXPECT_GT(change_each_field_of(host.take_outgoing().at(0)), 10);
    EXPECT_GT(change_each_field_of(peer::write(host.snapshot())), 100);
}

TEST_F(Belief, TheClockIsHeldAgainstTheGuestsOwn) {
    expect_objection(event::Moved{"timeout:o"_move, Seconds{1}});
    Guest copy = guest;
    ASSERT_TRUE(
        copy.receive(peer::write_aside(peer::Beat{host.match()->moved_at, Seconds{179}, true})));
    EXPECT_TRUE(copy.take_report());
    EXPECT_LT(copy.clock().used(), Seconds{5});
    ASSERT_TRUE(guest.act(action::Play{"c2"_move}));
    expect_objection(event::Moved{"c2"_move, Seconds{179}});
}

TEST_F(Belief, AGameIsNotReplacedWithoutItsForfeitNorEndedByAClockThatItLacks) {
    expect_objection(event::Started{settings, host.match()->game.setup()});
    host.forfeit(Side::x);
    ASSERT_TRUE(host.act(action::Start{}));
    pass(Seconds{1});
    play("b2");
    play("b1");
    play("a2");
    expect_objection(event::Moved{"timeout:o"_move});
    expect_objection(event::Moved{"forfeit:o"_move});
}

TEST_F(Belief, NothingIsSaidInTheGuestsName) {
    const ChatLine forged{Side::o, 2, ChatText{"I resign"}};
    peer::Snapshot snapshot = host.snapshot();
    snapshot.chat.add(forged);
    for (const std::string& message : {peer::write_aside(forged), peer::write(snapshot)}) {
        ASSERT_TRUE(guest.receive(message));
        EXPECT_TRUE(guest.take_report());
        EXPECT_EQ(guest.info().chat.lines.size(), 1U);
    }
}

TEST_F(Belief, ASecondGreetingTakesNothingAway) {
    EXPECT_TRUE(objects_to(peer::Snapshot{*host.match()}));
    ASSERT_TRUE(host.receive(peer::write(peer::Hello{})));
    EXPECT_TRUE(host.take_report());
    EXPECT_EQ(host.match()->settings, settings);
    EXPECT_TRUE(host.shares_rules());
}

TEST_F(Belief, AClaimNeedsAHostThatWasAwayAndNotAGuestThatWas) {
    const auto grants_claim = [this](Host end) {
        end.tick(now, RelayWord::both_here);
        EXPECT_TRUE(
            end.receive(peer::write(Intent{end.match()->number, action::Play{"forfeit:x"_move}})));
        return end.match()->position().is_over();
    };
    for (const int seconds : {1, 60}) {
        Host restarted{host.referee(), host.info()};
        restarted.restore_absence({}, Seconds{seconds});
        EXPECT_EQ(grants_claim(restarted), seconds == 60);
    }
    for (int second = 0; second < 100; ++second) {
        host.tick(now += Seconds{1}, RelayWord::vouches);
    }
    EXPECT_FALSE(grants_claim(host));
}

TEST_F(Belief, ABurstOfBeatsBuysTheHostNoMargin) {
    for (int beat = 0; beat < 100; ++beat) {
        ASSERT_TRUE(guest.receive(
            peer::write_aside(peer::Beat{host.match()->moved_at, {}, true, beat % 2 == 1})));
    }
    expect_objection(event::Moved{"timeout:o"_move});
}

TEST_F(Belief, WaitingForAGuestIsNoAbsence) {
    Host waiting{Referee{Dice{1}.first_match({}), Dice{1}}};
    for (int second = 0; second < 100; ++second) {
        waiting.tick(now += Seconds{1}, RelayWord::none);
    }
    waiting.tick(now, RelayWord::both_here);
    ASSERT_TRUE(waiting.receive(peer::write(peer::Hello{Features::all()})));
    EXPECT_FALSE(waiting.absence().may_be_claimed());
}

TEST_F(Belief, AWatcherKnowsASnapshotThatItCannotRead) {
    ParsedJson snapshot = ParsedJson::parse(peer::write(host.snapshot()));
    Watcher watcher;
    watcher.receive(snapshot.dump());
    EXPECT_FALSE(watcher.is_too_old());
    snapshot["match"]["settings"]["game"] = "qubic";
    watcher.receive(snapshot.dump());
    EXPECT_TRUE(watcher.is_too_old());
}

}  // namespace
}  // namespace noughts::test
