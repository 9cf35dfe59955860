// Saving, on a real disk.

#include "client/app/app.hpp"
#include "client/app/storage/session_json.hpp"
#include "client/native/native_services.hpp"
#include "client/platform/system.hpp"
#include "common/match/dice.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

namespace fs = std::filesystem;

// The storage of one run of the game.
struct OneRun {
    explicit OneRun(const TempFolder& home)
        : services({home / "config", home / "state", home / "data"}, {}) {
        archive.tidy();
        archive.check();
    }

    std::vector<app::Session> sessions() const {
        std::vector<app::Session> found;
        std::ranges::transform(archive.autosaves(app::Wanted::any), std::back_inserter(found),
                               &app::Autosave::session);
        return found;
    }

    Strings warnings() {
        Strings said;
        std::ranges::transform(files.take_troubles(), std::back_inserter(said), text::sentence_for);
        return said;
    }

    void mute() {
        preferences.change([](app::Preferences& chosen) { chosen.sound = false; });
    }

    native::NativeServices services;
    app::Files files{services.store()};
    app::PreferenceFile preferences{files};
    app::Archive archive{files, services};
    app::SaveSlot slot{archive};
};

class Saving : public testing::Test {
protected:
    OneRun run() const { return OneRun{home}; }

    static app::Session session_after(std::string_view moves) {
        Match match = Dice{1}.first_match({});
        match.game = play(match.game.setup(), moves);
        return {match, ~Seed{0}};
    }

    static std::string released_seat() {
        return read_text(in_source("tests/data/format-1/autosave.json"));
    }

    std::vector<Path> state_files() const { return platform::files_in(home / "state"); }

    TempFolder home;
    Path preferences_file = home / "config/preferences.json";
};

TEST_F(Saving, ASessionComesBackWhole) {
    run().slot.save(session_after("b2 a1"));
    EXPECT_THAT(run().sessions(), ElementsAre(session_after("b2 a1")));
}

TEST_F(Saving, APathBeyondAsciiIsKeptAsItIs) {
    const Path file = home / u8"Zoë 井字 🙂.json";
    run().files.save({app::Folder::anywhere, file.string()}, "{}");
    EXPECT_EQ(platform::read_file(file, 10).value_or(""), "{}");
    EXPECT_EQ(platform::files_in(home.path()).at(0).filename().string(), "Zoë 井字 🙂.json");
}

// Windows has no modes: there, the user's profile keeps others out.
#ifndef _WIN32
TEST_F(Saving, OnlyItsOwnerCanReadASession) {
    run().slot.save(session_after("b2 a1"));
    EXPECT_EQ(status(state_files().at(0)).permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Saving, EveryFolderThatIsMadeIsTheOwnersAlone) {
    OneRun first = run();
    first.mute();
    first.slot.save(session_after("b1 a2 b2 c2 b3"));
    first.slot.save(session_after("b2"));
    for (const char* folder : {"config", "state", "data", "data/games"}) {
        EXPECT_EQ(status(home / folder).permissions(), fs::perms::owner_all) << folder;
    }
}
#endif

TEST_F(Saving, WhatKilledCopiesLeftIsClearedAndNothingElse) {
    const Strings left{"config/preferences.json.0123abcd.tmp", "state/autosave-1.json.0123abcd.tmp",
                       "state/autosave-2.lock", "data/games/a.json.0123abcd.tmp",
                       "mine/game.json.0123abcd.tmp"};
    const Strings kept{"state/notes.tmp", "mine/other.json.0123abcd.tmp", "mine/game.lock",
                       "state/autosave-3.json.0123abcd.tmp"};
    for (const std::string& name : left + kept) {
        write_text(home / name, "");
    }
    const auto being_written = platform::FileLock::acquire(home / kept.back());
    run().files.save({app::Folder::anywhere, (home / "mine/game.json").string()}, "{}");
    for (const std::string& name : left + kept) {
        EXPECT_EQ(exists(home / name), std::ranges::count(kept, name) > 0) << name;
    }
}

TEST_F(Saving, TwoCopiesNeitherOfferNorOverwriteEachOthersGames) {
    {
        OneRun first = run();
        OneRun second = run();
        first.slot.save(session_after("a1"));
        EXPECT_THAT(second.sessions(), IsEmpty());
        second.slot.save(session_after("c3"));
    }
    EXPECT_THAT(run().sessions(),
                testing::UnorderedElementsAre(session_after("a1"), session_after("c3")));
}

TEST_F(Saving, AHeldSeatIsOfferedFirstAndOutlastsAnyNumberOfLaterGames) {
    run().slot.save(app::parse_session(released_seat()));
    for (int game = 0; game < 20; ++game) {
        run().slot.save(session_after("b2"));
    }
    EXPECT_TRUE(run().sessions().at(0).online);
    EXPECT_LE(state_files().size(), 9U);
}

TEST_F(Saving, ARoomThatNobodyJoinedDoesNotHideOneWithAnOpponent) {
    const app::Session joined = app::parse_session(released_seat());
    app::Session empty = joined;
    empty.online->ticket.has_met = false;
    run().slot.save(joined);
    const Path older = state_files().at(0);
    last_write_time(older, last_write_time(older) - std::chrono::minutes{1});
    run().slot.save(empty);
    EXPECT_THAT(run().sessions(), ElementsAre(joined, empty));
}

TEST_F(Saving, ScoresOutlastAnyNumberOfLaterGamesWithNone) {
    app::Session series = session_after("");
    series.match->scores[Outcome::draw] = 7;
    run().slot.save(series);
    for (int game = 0; game < 20; ++game) {
        run().slot.save(session_after("b2"));
    }
    EXPECT_THAT(run().sessions(), testing::Contains(series));
}

TEST_F(Saving, ASeatFromDaysAgoIsAnOfflineGameWithNothingLeftToAnswer) {
    const Path file = home / "state/autosave-1.json";
    write_text(file, released_seat());
    last_write_time(file, last_write_time(file) - std::chrono::days{2});
    const app::Session session = run().sessions().at(0);
    EXPECT_EQ(moves_of(session.match->game), "b2");
    EXPECT_FALSE(session.online || session.match->request);
}

TEST_F(Saving, TwoCopiesKeepEachOthersPreferences) {
    OneRun first = run();
    OneRun second = run();
    first.mute();
    second.preferences.change([](app::Preferences& chosen) { chosen.relay = "localhost"; });
    EXPECT_EQ(run().preferences.current(),
              (app::Preferences{.relay = "localhost", .sound = false}));
}

TEST_F(Saving, PreferencesAreReadAsRecordsAreAndABadFieldCostsOnlyItself) {
    write_text(
        preferences_file,
        "\xEF\xBB\xBF"
        R"({"Format":"1", "Relay":" wss://example.com/Games ", "sound":"False", "level":" HARD ",
                   "scale_percent":9000, "settings":{"Game":"MNK", "rows":"12", "cols":[], "stars":"Off"}})");
    OneRun edited = run();
    EXPECT_EQ(
        edited.preferences.current(),
        (app::Preferences{.relay = "wss://example.com/Games",
                          .sound = false,
                          .settings = {GameKind::mnk, {{12, 5}, 4}, 3, true, StarPattern::off},
                          .level = Level::hard}));
    EXPECT_THAT(edited.warnings(), ElementsAre(HasSubstr("scale_percent"), HasSubstr("cols")));
}

TEST_F(Saving, ADamagedFileIsSetAsideAndNeverOverwritten) {
    for (const char* rubbish : {"{", "[]"}) {
        write_text(preferences_file, rubbish);
        OneRun next = run();
        EXPECT_THAT(next.warnings(), ElementsAre(HasSubstr("set aside")));
        next.mute();
    }
    EXPECT_EQ(read_text(home / "config/preferences.json.damaged"), "{");
    EXPECT_EQ(read_text(home / "config/preferences.json.damaged-2"), "[]");
}

TEST_F(Saving, AFileFromANewerNoughtsIsLeftAlone) {
    const std::string newer = R"({"format":4})";
    write_text(preferences_file, newer);
    write_text(home / "state/autosave-1.json", newer);
    OneRun older = run();
    older.mute();
    EXPECT_THAT(older.sessions(), IsEmpty());
    EXPECT_FALSE(older.preferences.current().sound);
    EXPECT_THAT(older.warnings(),
                ElementsAre(HasSubstr("A newer Noughts"), HasSubstr("A newer Noughts")));
    EXPECT_EQ(read_text(preferences_file), newer);
    EXPECT_EQ(read_text(home / "state/autosave-1.json"), newer);
}

TEST_F(Saving, ADamagedAutosaveDoesNotHideAnOlderOne) {
    run().slot.save(session_after("b2"));
    write_text(home / "state/autosave-1.json", "");
    OneRun next = run();
    EXPECT_THAT(next.sessions(), ElementsAre(session_after("b2")));
    EXPECT_THAT(next.warnings(), ElementsAre(HasSubstr("autosave-1.json.damaged")));
}

TEST_F(Saving, ADiskThatTakesNothingGivesOneWarning) {
    write_text(home / "state", "a file where the folder should be");
    OneRun stuck = run();
    stuck.slot.save(session_after("b2"));
    stuck.slot.save(session_after("b2 a1"));
    EXPECT_THAT(stuck.warnings(), ElementsAre(HasSubstr("play goes on")));
}

#ifdef __linux__
TEST_F(Saving, AFullDiskIsNamedAsTheCause) {
    OneRun stuck = run();
    stuck.files.save({app::Folder::anywhere, "/dev/full"}, "{}");
    EXPECT_THAT(stuck.warnings(), ElementsAre(HasSubstr("No space left")));
}
#endif

TEST_F(Saving, ADeclinedGameIsKeptAmongTheRecords) {
    run().slot.save(session_after("b2"));
    OneRun next = run();
    app::Claim claim = next.archive.claim(state_files().at(0).filename().string()).value();
    next.archive.retire(claim);
    EXPECT_THAT(next.sessions(), IsEmpty());
    EXPECT_EQ(
        moves_of(
            next.archive.records().load(next.archive.records().list().at(0).name).value().game),
        "b2");
}

TEST_F(Saving, UndoStopsARealComputerThatWouldThinkForAnHour) {
    OneRun real = run();
    app::App game{{.settings = {.game = GameKind::ultimate},
                   .players = {app::ComputerSides::o, Level::expert, std::chrono::hours{1}},
                   .chooses_game = true},
                  real.services,
                  platform::now()};
    game.perform(app::command::Play{"e5"_move});
    game.tick(platform::now());
    ASSERT_TRUE(game.perform(app::command::Undo{}));
    game.tick(platform::now());
    EXPECT_TRUE(game.view().table.awaits_move());
}

// These files are as format 1 was released. Never change them: add others.
TEST(Format1, EveryKindOfFileStillOpensWhole) {
    const Game record =
        native::load_record(in_source("tests/data/format-1/record.json")).value().game;
    EXPECT_EQ(moves_of(record), "c3 a1 left resign:x");
    EXPECT_EQ(record.setup(),
              (noughts::Setup{
                  GameKind::mnk, {{5, 6}, 4}, 2, false, with_arrows(0, "a1 e5").stars, Side::o}));

    Strings faults;
    EXPECT_EQ(
        app::parse_preferences(read_text(in_source("tests/data/format-1/preferences.json")),
                               faults),
        (app::Preferences{
            "wss://relay.example.com",
            false,
            false,
            150,
            {GameKind::times_two, {{7, 8}, 5}, 9, false, StarPattern::random, Starter::alternate},
            Level::hard}));

    const app::Session session =
        app::parse_session(read_text(in_source("tests/data/format-1/autosave.json")));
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
