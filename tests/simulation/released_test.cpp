// The application against what the released programs really said, and the files that they wrote.

#include <deque>

#include <nlohmann/json.hpp>

#include "client/app/storage/session_json.hpp"
#include "tests/simulation/machine.hpp"

namespace noughts::test {
namespace {

struct Tape {
    std::vector<net::TransportEvent> to_hear;
    std::deque<ParsedJson> sent;
};

// How many of these are sent depends on the time that the players took.
bool is_beat(const ParsedJson& message) {
    return message.value("type", "") == "beat" || message.value("relay", "") == "ping";
}

class TapedTransport final : public net::Transport {
public:
    explicit TapedTransport(Tape& tape) : tape_(&tape) {}

    void dial(const net::RelayAddress& /*relay*/, const RoomCode& /*room*/) override {
        tape_->to_hear = {net::Opened{}};
    }
    void hang_up() override {}
    void send(std::string text) override {
        if (const ParsedJson message = ParsedJson::parse(text); !is_beat(message)) {
            tape_->sent.push_back(message);
        }
    }
    std::vector<net::TransportEvent> poll(Instant /*now*/) override {
        return std::exchange(tape_->to_hear, {});
    }

private:
    Tape* tape_;
};

// What the recorded player did to make their client say that. Empty if it spoke unasked.
std::optional<app::Command> cause_of(const ParsedJson& said) {
    namespace command = app::command;
    if (said.value("move", "draw") != "draw") {
        return command::Play{*parse_move(said.at("move").get<std::string>())};
    }
    if (said.contains("text")) {
        return command::Say{said.at("text")};
    }
    if (said.contains("favour")) {
        return said.at("favour") == "draw" ? app::Command{command::Draw{}} : command::Rematch{};
    }
    if (said.value("action", "") == "accept") {
        return command::Answer{true};
    }
    return said == ParsedJson::parse(control::leave) ? std::optional<app::Command>{command::Leave{}}
                                                     : std::nullopt;
}

// A later version may add fields, but not change these. Times and dates are those of the day.
void expect_to_say(ParsedJson recorded, const ParsedJson& said) {
    // These two are drawn at random.
    recorded.erase(recorded.value("relay", "") == "host" ? "room" : "token");
    for (const ParsedJson& difference : ParsedJson::diff(recorded, said)) {
        const std::string path = difference.at("path");
        EXPECT_TRUE(difference.at("op") == "add" || path.find("_ms") != std::string::npos ||
                    path.ends_with("date"))
            << recorded << said;
    }
}

// Takes the place of the released client that was recorded in `file`, and must say all that it
// said. It gives the moves of the games that it then has.
Strings stand_in_for(const Path& file, app::Options options) {
    const Strings lines = split(read_text(in_source("tests/data") / file), '\n');
    Tape tape;
    Machine machine{1, [&tape] { return std::make_unique<TapedTransport>(tape); }};
    Instant now;
    options.relay = "localhost";
    options.code_or_invite = ParsedJson::parse(lines.at(0)).at("sends").at("room");
    options.asks_questions = options.remembers_player = false;
    EXPECT_TRUE(machine.start(options, now));

    for (const std::string& line : lines) {
        const ParsedJson step = ParsedJson::parse(line);
        if (!step.contains("sends")) {
            tape.to_hear = {step.contains("gets") ? net::TransportEvent{net::Received{
                                                        Json::parse(line).at("gets").dump()}}
                                                  : net::Closed{}};
            machine.app().tick(now);
            continue;
        }
        if (is_beat(step.at("sends"))) {
            continue;
        }
        if (const auto cause = cause_of(step.at("sends")); cause && tape.sent.empty()) {
            machine.app().perform(*cause);
        }
        for (int tick = 0; tick < 30 && tape.sent.empty(); ++tick) {
            machine.app().tick(now += Milliseconds{100});
        }
        if (tape.sent.empty()) {
            return {"it did not say " + line};
        }
        expect_to_say(step.at("sends"), tape.sent.front());
        tape.sent.pop_front();
        EXPECT_FALSE(machine.view().hosts_game_differs);
    }
    Strings games;
    for (const std::string& record : machine.files_in(app::Folder::records)) {
        games.push_back(moves_of(read_record(record).value()));
    }
    std::ranges::sort(games);
    return games + Strings{moves_of(machine.table().match.game)};
}

TEST(Release1, ANewHostPlaysTheReleasedGuestThroughTheReleasedRelay) {
    EXPECT_THAT(stand_in_for("release-1.0/host.jsonl", {.opening = app::Opening::host}),
                ElementsAre("b1 a2 left b2 c3 c2"));
}

TEST(Release1, ANewGuestPlaysTheReleasedHostThroughTheReleasedRelay) {
    EXPECT_THAT(stand_in_for("release-1.0/guest.jsonl", {.opening = app::Opening::join}),
                ElementsAre("b1 a2 left b2 c3 c2"));
}

TEST(Release11, ANewHostAndANewGuestEachPlayATimedMatchAgainstIt) {
    const auto games = ElementsAre("b1 a2 b2 c2 b3", "b2 left c3 draw", "");
    EXPECT_THAT(
        stand_in_for("release-1.1/host.jsonl", {.opening = app::Opening::host,
                                                .settings = {.starter = Starter::alternate,
                                                             .clock = parse_time_control("3+2"),
                                                             .first_to = 2},
                                                .name = PlayerName{"Blue"}}),
        games);
    EXPECT_THAT(stand_in_for("release-1.1/guest.jsonl",
                             {.opening = app::Opening::join, .name = PlayerName{"Orange"}}),
                games);
}

std::string released(const Path& file) {
    return read_text(in_source("tests/data") / file);
}

// But for what has been added.
void expect_the_same(const std::string& released_text, const std::string& written) {
    for (const ParsedJson& difference :
         ParsedJson::diff(ParsedJson::parse(released_text), ParsedJson::parse(written))) {
        EXPECT_EQ(difference.at("op"), "add") << released_text << difference;
    }
}

TEST(Releases, TheirAutosavesResumeWhole) {
    Tape tape;
    for (const char* name :
         {"release-1.0/computer-autosave.json", "release-1.0/host-autosave.json",
          "release-1.1/computer-autosave.json", "release-1.1/match-autosave.json",
          "release-1.1/host-autosave.json", "release-1.1/guest-autosave.json"}) {
        SCOPED_TRACE(name);
        const std::string text = released(name);
        Machine machine{1, [&tape] { return std::make_unique<TapedTransport>(tape); }};
        ASSERT_TRUE(machine.store().write({app::Folder::autosaves, "autosave-1.json"}, text));
        const app::Session session = app::parse_session(text);
        ASSERT_TRUE(machine.start(
            {.opening = app::Opening::resume, .name = session.match->names[Side::x]}, {}));
        EXPECT_EQ(machine.table().match, session.match);
        EXPECT_EQ(machine.table().scores, session.match->scores);
        EXPECT_EQ(machine.table().players, session.players);
        expect_the_same(text, app::write_session(session));
    }
}

TEST(Release11, ItsRecordsAndPreferencesOpenWhole) {
    for (const char* name : {"draw-record.json", "set-up-record.json", "timeout-record.json"}) {
        const std::string text = released(Path{"release-1.1"} / name);
        EXPECT_EQ(write_whole_record(read_whole_record(text).value()), text);
    }
    Strings faults;
    const std::string preferences = released("release-1.1/preferences.json");
    EXPECT_EQ(app::write_preferences(app::parse_preferences(preferences, faults)), preferences);
}

TEST(Release11, TheScoresInAnAutosaveMoveToTheirPairingsOnceWhetherItIsContinuedOrNot) {
    for (const app::Reply reply : {app::Reply::yes, app::Reply::no}) {
        Machine machine;
        ASSERT_TRUE(machine.store().write({app::Folder::autosaves, "autosave-1.json"},
                                          released("release-1.1/computer-autosave.json")));
        for (int run = 0; run < 2; ++run) {
            machine.start({}, {});
            machine.app().reply(reply);
        }
        const auto scores_of = [&](const app::Players& players) {
            machine.app().perform(app::command::ChangePlayers{players});
            return std::pair{machine.table().scores[Outcome::x_wins],
                             machine.table().scores[Outcome::o_wins]};
        };
        EXPECT_EQ(scores_of({}), std::pair(2, 0));
        EXPECT_EQ(scores_of({app::ComputerSides::o, Level::expert}), std::pair(0, 1));
    }
}

TEST(Release11, AnAutosaveKeepsItsScoresWhileTheyCannotMove) {
    const std::string autosave = released("release-1.1/computer-autosave.json");
    Machine machine;
    ASSERT_TRUE(machine.store().write({app::Folder::scores, "scores.json"}, R"({"format":99})"));
    ASSERT_TRUE(machine.store().write({app::Folder::autosaves, "autosave-1.json"}, autosave));
    machine.start({}, {});
    machine.app().reply(app::Reply::no);
    EXPECT_EQ(machine.files_in(app::Folder::autosaves), Strings{autosave});
}

}  // namespace
}  // namespace noughts::test
