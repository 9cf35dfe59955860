#include <nlohmann/json.hpp>

#include "common/base/json.hpp"
#include "relay/rooms/byte_meter.hpp"
#include "relay/rooms/reception.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

using control::Seat;

class RoomLogic : public testing::Test {
protected:
    // "2 joined here", "1 room_full".
    static Strings told(const relay::Orders& orders) {
        Strings lines;
        for (const relay::Order& order : orders) {
            const auto json = ParsedJson::parse(order.text());
            lines.emplace_back(trimmed(fmt::format("{} {} {}", static_cast<int>(order.to),
                                                   json.value("code", json.value("relay", "")),
                                                   json.value("peer", ""))));
        }
        return lines;
    }

    Strings hello(int id, const control::Hello& hello, std::uint8_t network = 0) {
        return told(reception.hello({relay::ConnectionId(id), {{network}}}, hello, now));
    }
    Strings watch(int id) { return told(reception.watch({relay::ConnectionId(id)}, {room}, now)); }
    Strings drop(int id) { return told(rooms.dropped(relay::ConnectionId(id), now)); }
    Strings leave(int id) { return told(rooms.leave(relay::ConnectionId(id), now)); }
    Strings wait(Seconds time) {
        reception.forget_rested(now += time);
        return told(rooms.expire(now));
    }
    RoomCode other_code() { return RoomCode::random(entropy); }

    void seat_both() {
        hello(1, control::Resume{room, key, Seat::host, true});
        ASSERT_THAT(hello(2, control::Join{room, token}),
                    ElementsAre("2 joined here", "1 peer_joined"));
    }

    Entropy entropy = seeded_entropy(2);
    RoomCode room = other_code();
    RoomKey key = RoomKey::random(entropy);
    RoomKey token = RoomKey::random(entropy);
    Instant now{Seconds{1000}};
    relay::Metrics metrics;
    relay::Limits limits{.max_failed_hellos = 3,
                         .max_claims = 6,
                         .max_held_rooms = 3,
                         .max_held_per_address = 2,
                         .max_watchers = 2};
    relay::Rooms rooms{limits, metrics};
    relay::Reception reception{limits, seeded_entropy(1), metrics, rooms};
};

TEST_F(RoomLogic, AProposedCodeIsGrantedOnce) {
    EXPECT_THAT(hello(1, control::Host{room}), ElementsAre("1 hosted"));
    EXPECT_THAT(hello(2, control::Host{room}), ElementsAre("2 room_taken"));
}

TEST_F(RoomLogic, OnlyTheSameTokenRetakesTheGuestsSeat) {
    seat_both();
    EXPECT_THAT(hello(3, control::Join{room}), ElementsAre("3 room_full"));
    EXPECT_THAT(hello(4, control::Join{room, key}), ElementsAre("4 room_full"));
    EXPECT_THAT(hello(5, control::Join{room, token}),
                ElementsAre("2 replaced", "5 joined here", "1 peer_joined"));
}

TEST_F(RoomLogic, TheEndOfAReplacedConnectionMeansNothing) {
    seat_both();
    EXPECT_THAT(hello(3, control::Resume{room, key, Seat::host}),
                ElementsAre("1 replaced", "3 resumed here", "2 peer_back"));
    EXPECT_THAT(drop(1), IsEmpty());
    EXPECT_EQ(rooms.peer_of(relay::ConnectionId{2}), relay::ConnectionId{3});
}

TEST_F(RoomLogic, ADroppedSeatIsHeldForTheGraceTime) {
    seat_both();
    EXPECT_THAT(drop(2), ElementsAre("1 peer_away"));
    EXPECT_THAT(wait(Seconds{299}), IsEmpty());
    EXPECT_THAT(wait(Seconds{1}), ElementsAre("1 peer_left"));
    EXPECT_EQ(rooms.count(), 0);
}

TEST_F(RoomLogic, APlayerWhoWasAwayLearnsThatTheOtherLeft) {
    seat_both();
    drop(2);
    EXPECT_THAT(leave(1), IsEmpty());
    EXPECT_THAT(hello(3, control::Resume{room, key, Seat::guest}), ElementsAre("3 room_closed"));
    EXPECT_THAT(hello(4, control::Join{room}), ElementsAre("4 no_such_room"));
    wait(Seconds{300});
    EXPECT_EQ(rooms.count() + rooms.held_count(), 0);
}

TEST_F(RoomLogic, ARecreatedRoomOpensOnlyToItsKey) {
    EXPECT_THAT(hello(1, control::Resume{room, key, Seat::guest}), ElementsAre("1 resumed away"));
    EXPECT_THAT(hello(2, control::Join{room}), ElementsAre("2 room_full"));
    EXPECT_THAT(hello(3, control::Resume{room, token, Seat::host}), ElementsAre("3 bad_key"));
    EXPECT_THAT(hello(4, control::Resume{room, key, Seat::host}),
                ElementsAre("4 resumed here", "1 peer_back"));
}

TEST_F(RoomLogic, AWaitingRoomStopsTakingJoinsOnceAGuestResumes) {
    EXPECT_THAT(hello(1, control::Resume{room, key, Seat::host, true}),
                ElementsAre("1 resumed none"));
    hello(2, control::Resume{room, key, Seat::guest});
    drop(2);
    EXPECT_THAT(hello(3, control::Join{room}), ElementsAre("3 room_full"));
}

TEST_F(RoomLogic, ARoomThatNobodyJoinsIsClosed) {
    hello(1, control::Host{});
    EXPECT_THAT(wait(Seconds{3600}), ElementsAre("1 room_closed"));
    EXPECT_EQ(metrics.hits(relay::Limit::unjoined), 1U);
}

TEST_F(RoomLogic, AGuesserGetsOneAnswerForLiveAndDeadCodesAlike) {
    seat_both();
    for (int id = 3; id <= 7; ++id) {
        hello(id, control::Join{other_code()});
        hello(id + 10, control::Host{other_code()});
    }
    int id = 20;
    for (const RoomCode& guess : {room, other_code()}) {
        EXPECT_THAT(hello(8, control::Join{guess}), ElementsAre("8 too_many"));
        EXPECT_THAT(hello(8, control::Host{guess}), ElementsAre("8 too_many"));
        const RoomKey other_key = RoomKey::random(entropy);
        for (const auto& [own_key, seat, peer] : {std::tuple{token, Seat::host, "away"},
                                                  {token, Seat::guest, "here"},
                                                  {other_key, Seat::guest, "away"}}) {
            ++id;
            EXPECT_EQ(hello(id, control::Resume{guess, own_key, seat}).at(0),
                      fmt::format("{} resumed {}", id, peer));
        }
    }
    EXPECT_EQ(rooms.peer_of(relay::ConnectionId{1}), relay::ConnectionId{2}) << "undisturbed";
    EXPECT_THAT(hello(9, control::Join{room}, 1), ElementsAre("9 room_full")) << "another address";
    EXPECT_THAT(hello(10, control::Resume{room, key, Seat::host}),
                testing::Contains("10 resumed here"))
        << "a player with the key";
    wait(Seconds{20});
    EXPECT_THAT(hello(11, control::Join{room}), ElementsAre("11 room_full"));
}

TEST_F(RoomLogic, OpeningEachGuessBeforeTryingItDoesNotMakeGuessingFree) {
    for (int id = 1; id <= 6; ++id) {
        hello(id, control::Resume{other_code(), key, Seat::host});
    }
    for (int guess = 1; guess <= 4; ++guess) {
        room = other_code();
        hello(10 + guess, control::Resume{room, key, Seat::host, true, true});
        EXPECT_THAT(hello(20 + guess, control::Join{room}).at(0),
                    HasSubstr(guess <= 3 ? "joined" : "too_many"));
        EXPECT_THAT(watch(30 + guess).at(0), HasSubstr(guess <= 3 ? "watching" : "too_many"));
    }
}

TEST_F(RoomLogic, AWrongCodeCostsOneFailureHoweverOftenItIsTriedAndHoldsUpNoHost) {
    for (const RoomCode& typo : {other_code(), other_code(), other_code()}) {
        for (int retry = 0; retry < 5; ++retry) {
            EXPECT_THAT(hello(1, control::Join{typo}), ElementsAre("1 no_such_room"));
        }
    }
    EXPECT_THAT(hello(1, control::Join{other_code()}), ElementsAre("1 too_many"));
    EXPECT_THAT(hello(2, control::Host{other_code()}), ElementsAre("2 hosted"));
}

TEST_F(RoomLogic, NoRudeCodeIsDrawnButAnyIsTaken) {
    for (int i = 0; i < 40'000; ++i) {
        const std::string code = other_code().text();
        for (const char* word : {"KKK", "FCK", "CNT", "DCK"}) {
            ASSERT_EQ(code.find(word), std::string::npos) << code;
        }
    }
    EXPECT_THAT(hello(1, control::Host{RoomCode::parse("KKKFCK")}), ElementsAre("1 hosted"));
}

TEST_F(RoomLogic, ClaimingFreeCodesIsGuessingToo) {
    for (int id = 1; id <= 3; ++id) {
        EXPECT_THAT(hello(id, control::Host{other_code()}).at(0), HasSubstr("hosted"));
        EXPECT_THAT(hello(id + 3, control::Resume{other_code(), key, Seat::host}).at(0),
                    HasSubstr("resumed"));
    }
    EXPECT_THAT(hello(7, control::Host{other_code()}), ElementsAre("7 too_many"));
    EXPECT_EQ(metrics.hits(relay::Limit::claims), 1U);
}

TEST_F(RoomLogic, HeldRoomsAreBoundedForEachAddressAndInAll) {
    for (int id = 1; id <= 5; ++id) {
        hello(id, control::Host{}, id <= 3 ? 0 : 1);
    }
    for (int id = 1; id <= 5; ++id) {
        drop(id);
    }
    EXPECT_EQ(rooms.count(), 3);
    EXPECT_EQ(metrics.hits(relay::Limit::held_per_address), 1U);
    EXPECT_EQ(metrics.hits(relay::Limit::held_rooms), 1U);
    EXPECT_THAT(hello(6, control::Host{}), ElementsAre("6 too_many"));
}

TEST_F(RoomLogic, OnlyARoomWhoseHostAskedCanBeWatchedAndOnlyBySoMany) {
    EXPECT_THAT(watch(5), ElementsAre("5 no_such_room"));
    seat_both();
    EXPECT_THAT(watch(5), ElementsAre("5 not_watchable"));
    EXPECT_THAT(told(rooms.allow_watchers(relay::ConnectionId{2}, true)), IsEmpty());
    EXPECT_THAT(told(rooms.allow_watchers(relay::ConnectionId{1}, true)), IsEmpty());
    EXPECT_THAT(watch(5), ElementsAre("5 watching here", "1 watchers", "2 watchers"));
    watch(6);
    EXPECT_THAT(watch(7), ElementsAre("7 too_many"));
    EXPECT_EQ(rooms.audience_of(relay::ConnectionId{1}).size(), 2U);
    EXPECT_THAT(rooms.audience_of(relay::ConnectionId{2}), IsEmpty());
    EXPECT_EQ(rooms.peer_of(relay::ConnectionId{5}), std::nullopt);
    EXPECT_THAT(leave(6), ElementsAre("1 watchers", "2 watchers"));
    EXPECT_THAT(told(rooms.allow_watchers(relay::ConnectionId{1}, false)),
                ElementsAre("5 not_watchable", "1 watchers", "2 watchers"));
}

TEST_F(RoomLogic, WatchersWaitForTheHostToOpenTheRoomAgainButNotForEver) {
    hello(1, control::Resume{room, key, Seat::host, true, true});
    hello(2, control::Join{room, token});
    watch(5);
    EXPECT_THAT(leave(2), ElementsAre("5 peer_away", "1 peer_left"));
    EXPECT_THAT(hello(3, control::Resume{room, token, Seat::host, true, true}),
                ElementsAre("3 resumed none", "5 peer_back", "3 watchers"));
    EXPECT_THAT(wait(Seconds{200}), IsEmpty());
    hello(4, control::Join{room});
    leave(4);
    EXPECT_THAT(wait(Seconds{121}), ElementsAre("5 peer_left"));
}

TEST_F(RoomLogic, WatchersWhoLookForARoomDoNotKeepItsPlayersOut) {
    for (int id = 10; id < 20; ++id) {
        told(reception.watch({relay::ConnectionId(id)}, {other_code()}, now));
    }
    EXPECT_THAT(watch(20), ElementsAre("20 too_many"));
    seat_both();
}

class ByteMetering : public testing::Test {
protected:
    ByteMetering() { dial().count_against_address(std::size_t{3} * 1024 * 1024, now); }

    relay::ByteMeter dial() { return meters.for_connection_from({}, now); }

    Instant now{Seconds{1000}};
    relay::Limits limits;
    relay::ByteMeters meters{limits};
};

TEST_F(ByteMetering, DiallingAgainBringsOnlyASecondsTrickle) {
    relay::ByteMeter meter = dial();
    meter.count_read(1000, now);
    EXPECT_LE(meter.next_read_at(), now);
    meter.count_read(1000, now);
    EXPECT_GT(meter.next_read_at(), now);
}

TEST_F(ByteMetering, TricklesDoNotDeepenTheirAddresssDebt) {
    for (int i = 0; i < 100'000; ++i) {
        dial().count_read(1000, now);
    }
    relay::ByteMeter meter = dial();
    meter.count_read(60'000, now);
    EXPECT_LT(meter.next_read_at(), now + Seconds{5});
}

}  // namespace
}  // namespace noughts::test
