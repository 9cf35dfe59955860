#include "client/platform/system.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/network.hpp"

namespace noughts::test {
namespace {

namespace command = app::command;

struct Mishaps {
    int broken_wires = 0;
    int relay_restarts = 0;
    int crashes = 0;
    int crashes_while_joining = 0;
    int crashes_after_full_disk = 0;
    int crashes_with_full_disk = 0;
    int moves_while_apart = 0;
    int timed_games = 0;
    int lines_said_apart = 0;
    int watched_to_the_end = 0;
};

// One game between two whole applications, with everything going wrong round them.
class Simulation {
public:
    Simulation(Seed seed, Mishaps& mishaps)
        : random_(seed),
          network_(random_.next()),
          mishaps_(mishaps),
          host_(random_.next(), [this] { return network_.make_transport(); }),
          guest_(random_.next(), [this] { return network_.make_transport(); }),
          watcher_(random_.next(), [this] { return network_.make_transport(); }),
          settings_(random_settings(random_)) {
        // The players answer within a second or so, and an outage can last ten times that.
        if (random_.percent(30)) {
            settings_.clock = TimeControl{Seconds{4}, Seconds{2}};
        }
        Mnk& mnk = settings_.mnk;
        mnk = Mnk{{std::min(mnk.size.rows, 7), std::min(mnk.size.cols, 7)}, mnk.k}.clamped();
    }

    void run() {
        restart(Side::x);
        for (int step = 0; step < 100'000 && !is_over(); ++step) {
            network_.pass(Milliseconds{100});
            make_trouble();
            if (!guest_.is_running() && host_.table().room && host_.table().room->code) {
                invite_ = host_.table().room->invite;
                restart(Side::o);
            }
            for (const Side side : both_sides) {
                if (machine(side).is_running()) {
                    take_a_step(side);
                }
            }
            watch();
        }
        if (has_lost_seat_ || testing::Test::HasFailure()) {
            return;
        }
        ASSERT_TRUE(is_settled());
        const Match& match = guest_.table().match;
        Scores one_game;
        one_game[*match.position().outcome()] = match.game_counted ? 1 : 0;
        EXPECT_EQ(match, host_.table().match);
        EXPECT_EQ(match.scores, one_game);
        EXPECT_NE(match.position().ending().value_or(Move::resign(Side::x)).termination(),
                  Termination::timeout);
        EXPECT_EQ(watcher_.table().match.record(), match.record());
        mishaps_.timed_games += match.settings.clock ? 1 : 0;
        ++mishaps_.watched_to_the_end;
        if (!may_go_back_) {
            check_chat();
        }
    }

private:
    Machine& machine(Side side) { return side == Side::x ? host_ : guest_; }

    bool is_over() const { return is_settled() || has_lost_seat_ || testing::Test::HasFailure(); }

    bool is_settled() const {
        return guest_.is_running() && guest_.table().has_opponent() &&
               host_.table().position().is_over() && host_.table().match == guest_.table().match &&
               watcher_.is_running() && watcher_.table().match == host_.table().match &&
               (may_go_back_ || (guest_.table().room->unsent.empty() &&
                                 guest_.table().room->chat == host_.table().room->chat &&
                                 watcher_.table().room->chat == host_.table().room->chat));
    }

    // It comes at any moment, and again if it came while the relay had no room.
    void watch() {
        const bool is_watching = watcher_.is_running() && watcher_.table().room;
        if (is_watching) {
            watcher_.app().tick(network_.now());
        } else if (!invite_.empty() && random_.percent(5)) {
            ASSERT_TRUE(watcher_.start({.opening = app::Opening::watch,
                                        .code_or_invite = invite_,
                                        .asks_questions = false,
                                        .remembers_player = false},
                                       network_.now()));
        }
    }

    void chat(Side side) {
        Machine& player = machine(side);
        const std::string line = std::to_string(++lines_tried_);
        const bool is_apart = player.table().has_outage();
        if (player.app().perform(command::Say{line}) && player.has_power()) {
            said_[side].push_back(line);
            mishaps_.lines_said_apart += is_apart ? 1 : 0;
        }
    }

    void note_chat() {
        for (const ChatLine& line : guest_.is_running() && guest_.table().room
                                        ? guest_.table().room->chat
                                        : std::vector<ChatLine>{}) {
            if (log_.add(line)) {
                heard_[line.side].push_back(line.text.text());
            }
        }
    }

    // A line that was being said when the power went may have come or not.
    void check_chat() {
        note_chat();
        for (const Side side : both_sides) {
            EXPECT_THAT(heard_[side], testing::IsSupersetOf(said_[side]));
            EXPECT_EQ(std::set(heard_[side].begin(), heard_[side].end()).size(),
                      heard_[side].size());
        }
    }

    // As a person would: the host resumes, and the guest gives the same command again.
    void restart(Side side) {
        app::Options options{.settings = settings_,
                             .relay = "localhost",
                             .asks_questions = false,
                             .remembers_player = false};
        options.code_or_invite = invite_;
        options.opening = side == Side::x ? app::Opening::resume : app::Opening::join;
        if (machine(side).start(options, network_.now())) {
            return;
        }
        ASSERT_EQ(side, Side::x);
        has_lost_seat_ = !invite_.empty();
        ASSERT_TRUE(!has_lost_seat_ || may_go_back_);
        options.opening = app::Opening::host;
        ASSERT_TRUE(host_.start(options, network_.now()));
    }

    void make_trouble() {
        const int roll = random_.below(1000);
        const Side side = random_.percent(50) ? Side::x : Side::o;
        if (roll < 10) {
            ++mishaps_.broken_wires;
            network_.break_a_wire();
        } else if (roll < 13) {
            ++mishaps_.relay_restarts;
            network_.restart_relay();
        } else if (roll < 17) {
            network_.replace_a_connection();
        } else if (roll < 22 && !machine(side).is_losing_power()) {
            machine(side).disk_is_full = had_full_disk_[side] = true;
        } else if (roll < 100) {
            machine(side).disk_is_full = false;
        } else if (roll < 108 || (roll < 250 && is_joining(side))) {
            plan_a_crash(side);
        }
    }

    bool is_joining(Side side) {
        return side == Side::o && guest_.is_running() &&
               guest_.table().activity == app::Activity::connecting;
    }

    // Only a player who has been told that the game is not saved may lose anything.
    void plan_a_crash(Side side) {
        Machine& victim = machine(side);
        if (!victim.is_running()) {
            return;
        }
        const auto& room = victim.table().room;
        const bool is_saved = room && room->code ? victim.table().is_saved : !had_full_disk_[side];
        if (is_saved && !victim.disk_is_full) {
            mishaps_.crashes_after_full_disk += had_full_disk_[side] ? 1 : 0;
        } else if (random_.percent(30)) {
            ++mishaps_.crashes_with_full_disk;
            may_go_back_ = true;
        } else {
            return;
        }
        victim.cut_power_after(random_.below(3));
    }

    void take_a_step(Side side) {
        Machine& player = machine(side);
        const bool was_joining = is_joining(side);
        player.app().tick(network_.now());
        if (player.has_power()) {
            check_notices(side);
        }
        if (player.is_running() && player.has_power()) {
            check_history();
            act(side);
        }
        if (player.is_running() && !player.has_power()) {
            ++mishaps_.crashes;
            mishaps_.crashes_while_joining += was_joining ? 1 : 0;
            restart(side);
        }
        check_history();
    }

    void check_notices(Side side) {
        Machine& player = machine(side);
        ASSERT_TRUE(may_go_back_ || !player.view().hosts_game_differs);
        for (const app::Notice& notice : std::vector{player.view().notices}) {
            const auto* ended = std::get_if<app::OnlineGameEnded>(&notice);
            if (ended != nullptr && ended->ending.kind == net::Ending::Kind::no_such_room) {
                player.kill();
                return;
            }
            has_lost_seat_ = has_lost_seat_ || (ended != nullptr && may_go_back_);
            ASSERT_TRUE(may_go_back_ || std::holds_alternative<app::FileTrouble>(notice))
                << text::sentence_for(notice);
        }
        player.app().dismiss_notices();
    }

    void act(Side side) {
        Machine& player = machine(side);
        const app::TableView before = player.table();
        if (!before.has_opponent() || before.position().is_over() || random_.percent(50)) {
            return;
        }
        note_chat();
        if (random_.percent(3)) {
            chat(side);
            player.app().dismiss_notices();
            return;
        }
        const app::TableCommand chosen = choose(before);
        const auto* play = std::get_if<command::Play>(&chosen);
        const bool is_overtaken = before.match.moved_at != host_.table().match.moved_at;
        if (player.app().perform(chosen) && play != nullptr && !is_overtaken) {
            mishaps_.moves_while_apart += before.room->state == net::LinkState::together ? 0 : 1;
            ASSERT_TRUE(may_go_back_ || !owed_[side] || !owed_[side]->is_certain);
            owed_[side] = {play->move, player.has_power()};
        }
        if (player.has_power() && !player.view().notices.empty()) {
            player.app().dismiss_notices();
        }
    }

    app::TableCommand choose(const app::TableView& table) {
        const int roll = random_.below(1000);
        if (table.allows.answer && roll < 700) {
            return command::Answer{
                random_.percent(table.match.request->favour == Favour::draw ? 10 : 50)};
        }
        if (roll < 10) {
            return command::Undo{};
        }
        if (roll < 20) {
            return command::ResetScores{};
        }
        if (roll > 995) {
            return command::Draw{};
        }
        if (roll == 20) {
            return command::Resign{};
        }
        return command::Play{table.position().visit(
            [this](const auto& family) { return family.random_move(random_); })};
    }

    // The host never forgets an event, and the guest never knows of one that the host does not.
    // Each move that a player was allowed to make reaches the host's record exactly once, unless a
    // takeback or a resignation overtakes it.
    void check_history() {
        if (may_go_back_ || invite_.empty()) {
            return;
        }
        const Match& match = host_.table().match;
        ASSERT_GE(match.number, std::exchange(last_event_, match.number));
        ASSERT_TRUE(!guest_.is_running() || guest_.table().match.number <= match.number);
        if (!expected_ || match.game.length() < expected_->length()) {
            expected_ = expected_.value_or(match.game).up_to(match.game.length());
            owed_ = {};
        }
        while (expected_->length() < match.game.length()) {
            const Move move = match.game.moves()[expected_->length()];
            if (move.is_placement() || move.is_arrow()) {
                const auto owed = std::exchange(owed_[*expected_->position().turn()], std::nullopt);
                ASSERT_TRUE(owed && owed->move == move);
            }
            ASSERT_TRUE(expected_->play(move));
        }
        ASSERT_EQ(match.game.moves(), expected_->moves());
    }

    struct Owed {
        Move move;
        // Not if the power went in the middle of it.
        bool is_certain;
    };

    Random random_;
    Network network_;
    Mishaps& mishaps_;
    Machine host_;
    Machine guest_;
    Machine watcher_;
    Settings settings_;
    std::string invite_;
    std::optional<Game> expected_;
    EventNumber last_event_ = 0;
    PerSide<std::optional<Owed>> owed_;
    PerSide<bool> had_full_disk_;
    // The lines that each player is sure to have said, and how many they have tried to say.
    PerSide<Strings> said_;
    int lines_tried_ = 0;
    PerSide<Strings> heard_;
    Chat log_;
    // After a crash with a full disk. The two must still end with one game, if they keep a seat.
    bool may_go_back_ = false;
    bool has_lost_seat_ = false;
};

TEST(Simulation, BothSidesEndEveryGameWithTheSameRecordAndScores) {
    const int games =
        parse_integer<int>(platform::environment("NOUGHTS_SIMULATED_GAMES")).value_or(2000);
    Mishaps count;
    for (int seed = 0; seed < games && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Simulation{static_cast<Seed>(seed), count}.run();
    }
    fmt::print(
        "{} games: {} broken connections, {} relay restarts, {} moves made while apart, {} crashes "
        "({} while joining, {} after a full disk, {} with one)\n",
        games, count.broken_wires, count.relay_restarts, count.moves_while_apart, count.crashes,
        count.crashes_while_joining, count.crashes_after_full_disk, count.crashes_with_full_disk);
    fmt::print(
        "{} games were watched to the end, {} had clocks, and {} lines were said while apart\n",
        count.watched_to_the_end, count.timed_games, count.lines_said_apart);
    EXPECT_GT(std::min({count.timed_games, count.lines_said_apart, count.watched_to_the_end,
                        count.broken_wires, count.relay_restarts, count.moves_while_apart,
                        count.crashes_while_joining, count.crashes_after_full_disk}),
              games / 10);
    EXPECT_GT(count.crashes_with_full_disk, 0);
}

}  // namespace
}  // namespace noughts::test
