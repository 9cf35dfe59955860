#include "client/app/storage/storage.hpp"

#include "common/match/dice.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

class Saving : public testing::Test {
protected:
    app::Storage run() const {
        return app::Storage{{home / "config", home / "state", home / "data"}};
    }

    static app::Session session_after(std::string_view moves) {
        Match match = Dice{1}.first_match({});
        match.game = play(match.game.setup(), moves);
        return {match, ~Seed{0}};
    }

    TempFolder home;
};

TEST_F(Saving, ASessionComesBackWholeAndOnlyItsOwnerCanReadIt) {
    run().save(session_after("b2 a1"));
    const auto found = run().find_autosave(app::any_session);
    EXPECT_EQ(found.value().session, session_after("b2 a1"));
    EXPECT_EQ(status(found->file.path).permissions(),
              std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
}

TEST_F(Saving, TwoCopiesNeitherOfferNorOverwriteEachOthersGames) {
    {
        app::Storage first = run();
        app::Storage second = run();
        first.save(session_after("a1"));
        EXPECT_FALSE(second.find_autosave(app::any_session));
        second.save(session_after("c3"));
    }
    const auto one = run().find_autosave(app::any_session);
    const auto other = run().find_autosave(app::any_session);
    EXPECT_THAT((Strings{moves_of(one.value().session.match->game),
                         moves_of(other.value().session.match->game)}),
                testing::UnorderedElementsAre("a1", "c3"));
}

TEST_F(Saving, AHeldSeatIsOfferedFirstAndOutlastsAnyNumberOfLaterGames) {
    run().save(
        app::read_session(read_text(in_source("tests/data/format-1/autosave.json"))).value());
    for (int game = 0; game < 20; ++game) {
        run().save(session_after("b2"));
    }
    EXPECT_TRUE(run().find_autosave(app::any_session).value().session.online);
    EXPECT_LE(app::Disk::list(home / "state").size(), 9U);
}

TEST_F(Saving, ARoomThatNobodyJoinedDoesNotHideOneWithAnOpponent) {
    const app::Session joined =
        app::read_session(read_text(in_source("tests/data/format-1/autosave.json"))).value();
    app::Session empty = joined;
    empty.online->ticket.has_met = false;
    run().save(joined);
    const Path older = app::Disk::list(home / "state").at(0);
    last_write_time(older, last_write_time(older) - std::chrono::minutes{1});
    run().save(empty);
    EXPECT_THAT(run().saved_sessions(app::any_session), ElementsAre(joined, empty));
}

TEST_F(Saving, ScoresOutlastAnyNumberOfLaterGamesWithNone) {
    app::Session series = session_after("");
    series.match->scores[Outcome::draw] = 7;
    run().save(series);
    for (int game = 0; game < 20; ++game) {
        run().save(session_after("b2"));
    }
    EXPECT_EQ(run().find_autosave(&app::Session::has_scores).value().session, series);
}

TEST_F(Saving, ASeatFromDaysAgoIsAnOfflineGameWithNothingLeftToAnswer) {
    const Path file = home / "state/autosave-1.json";
    write_text(file, read_text(in_source("tests/data/format-1/autosave.json")));
    last_write_time(file, last_write_time(file) - std::chrono::days{2});
    const app::Session session = run().find_autosave(app::any_session).value().session;
    EXPECT_EQ(moves_of(session.match->game), "b2");
    EXPECT_FALSE(session.online || session.match->request);
}

TEST_F(Saving, TwoCopiesKeepEachOthersPreferences) {
    app::Storage first = run();
    app::Storage second = run();
    first.change_preferences([](app::Preferences& preferences) { preferences.sound = false; });
    second.change_preferences(
        [](app::Preferences& preferences) { preferences.relay = "localhost"; });
    EXPECT_EQ(run().preferences(), (app::Preferences{.relay = "localhost", .sound = false}));
}

TEST_F(Saving, ADamagedFileIsSetAsideAndNeverOverwritten) {
    for (const char* rubbish : {"{", R"({"format":2})"}) {
        write_text(home / "config/preferences.json", rubbish);
        app::Storage storage = run();
        EXPECT_THAT(storage.take_warnings(), ElementsAre(HasSubstr("set aside")));
        storage.change_preferences(
            [](app::Preferences& preferences) { preferences.sound = false; });
    }
    EXPECT_EQ(read_text(home / "config/preferences.json.damaged"), "{");
    EXPECT_EQ(read_text(home / "config/preferences.json.damaged-2"), R"({"format":2})");
}

TEST_F(Saving, ADamagedAutosaveDoesNotHideAnOlderOne) {
    run().save(session_after("b2"));
    write_text(home / "state/autosave-1.json", "");
    app::Storage storage = run();
    EXPECT_EQ(moves_of(storage.find_autosave(app::any_session).value().session.match->game), "b2");
    EXPECT_THAT(storage.take_warnings(), ElementsAre(HasSubstr("autosave-1.json.damaged")));
}

TEST_F(Saving, ADiskThatTakesNothingGivesOneWarning) {
    write_text(home / "state", "a file where the folder should be");
    app::Storage storage = run();
    storage.save(session_after("b2"));
    storage.save(session_after("b2 a1"));
    storage.export_record("/dev/full", play(with_arrows(0), "b2"));
    EXPECT_THAT(storage.take_warnings(),
                ElementsAre(HasSubstr("play goes on"), HasSubstr("No space left")));
}

TEST_F(Saving, ADeclinedGameIsKeptAmongTheRecords) {
    run().save(session_after("b2"));
    app::Storage storage = run();
    storage.retire(storage.find_autosave(app::any_session).value());
    EXPECT_FALSE(storage.find_autosave(app::any_session));
    EXPECT_EQ(moves_of(app::load_record(storage.records().at(0)).value()), "b2");
}

// These files are as format 1 was released. Never change them: add others.
TEST(Format1, EveryKindOfFileStillOpensWhole) {
    const Game record = app::load_record(in_source("tests/data/format-1/record.json")).value();
    EXPECT_EQ(moves_of(record), "c3 a1 left resign:x");
    EXPECT_EQ(record.setup(),
              (noughts::Setup{
                  GameKind::mnk, {{5, 6}, 4}, 2, false, with_arrows(0, "a1 e5").stars, Side::o}));

    EXPECT_EQ(
        app::read_preferences(read_text(in_source("tests/data/format-1/preferences.json"))).value(),
        (app::Preferences{
            "wss://relay.example.com",
            false,
            false,
            150,
            {GameKind::times_two, {{7, 8}, 5}, 9, false, StarPattern::random, Starter::alternate},
            Level::hard}));

    const app::Session session =
        app::read_session(read_text(in_source("tests/data/format-1/autosave.json"))).value();
    EXPECT_EQ(moves_of(session.match->game), "b2");
    EXPECT_EQ(session.match->scores[Outcome::o_wins], 2);
    EXPECT_EQ(session.match->request, (Request{Side::x, Favour::takeback}));
    EXPECT_EQ(session.dice, 18446744073709551615U);
    EXPECT_EQ(session.online->ticket.relay.invite(session.online->ticket.room),
              "ws://127.0.0.1:8080/?room=K7QF2M");
    EXPECT_EQ(session.online->ticket.key->text(), "000102030405060708090a0b0c0d0e0f");
    EXPECT_EQ(session.online->pending, (Intent{21, action::Play{"a1"_move}}));
}

}  // namespace
}  // namespace noughts::test
