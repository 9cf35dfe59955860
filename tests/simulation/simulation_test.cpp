#include "client/app/online_game.hpp"
#include "client/app/storage/session.hpp"
#include "client/platform/system.hpp"
#include "tests/simulation/network.hpp"
#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

struct Mishaps {
    int broken_wires = 0;
    int relay_restarts = 0;
    int crashes = 0;
    int moves_while_apart = 0;
};

// One game between two real clients, with everything going wrong round them.
class Simulation {
public:
    Simulation(Seed seed, Mishaps& mishaps)
        : random_(seed), network_(random_.next()), mishaps_(mishaps) {
        Settings settings = random_settings(random_);
        settings.mnk =
            Mnk{{std::min(settings.mnk.size.rows, 7), std::min(settings.mnk.size.cols, 7)},
                settings.mnk.k}
                .clamped();
        const Dice dice{random_.next()};
        sit_down(Side::x, {relay_, control::Seat::host},
                 Host{Referee{dice.first_match(settings), dice}});
        expected_ = players_[Side::x]->match()->game;
    }

    void run() {
        for (int step = 0; step < 100'000 && !is_settled() && !testing::Test::HasFailure();
             ++step) {
            network_.pass(Milliseconds{100});
            make_trouble();
            join_if_need_be();
            for (const Side side : both_sides) {
                if (players_[side]) {
                    take_a_step(side, *players_[side]);
                }
            }
        }
        ASSERT_TRUE(is_settled());
        const Match& match = *players_[Side::o]->match();
        Scores one_game;
        one_game[*match.position().outcome()] = match.game_counted ? 1 : 0;
        EXPECT_EQ(match, *players_[Side::x]->match());
        EXPECT_EQ(match.scores, one_game);
    }

private:
    bool is_settled() const {
        return players_[Side::o] && players_[Side::o]->match() != nullptr &&
               players_[Side::x]->match()->position().is_over() &&
               players_[Side::o]->match()->number == players_[Side::x]->match()->number;
    }

    void sit_down(Side side, const net::Ticket& ticket, app::OnlineGame::End end) {
        players_[side].emplace(net::Link{ticket, network_.make_transport(),
                                         seeded_entropy(random_.next()), network_.now()},
                               std::move(end));
    }

    // A guest who is told that the room is not there tries again, as a person would.
    void join_if_need_be() {
        const net::Ticket& hosts = players_[Side::x]->link().ticket();
        const auto& guest = players_[Side::o];
        if (hosts.key &&
            (!guest || (guest->link().ending() &&
                        guest->link().ending()->message.starts_with("there is no room")))) {
            sit_down(Side::o, {relay_, control::Seat::guest, hosts.room}, Guest{});
        }
    }

    void make_trouble() {
        const int roll = random_.below(1000);
        if (roll < 10) {
            ++mishaps_.broken_wires;
            network_.break_a_wire();
        } else if (roll < 13) {
            ++mishaps_.relay_restarts;
            network_.restart_relay();
        } else if (roll < 16) {
            crash(random_.percent(50) ? Side::x : Side::o);
        } else if (roll < 20) {
            network_.replace_a_connection();
        }
    }

    // All that survives is the text of the autosave.
    void crash(Side side) {
        if (!players_[side] || !players_[side]->link().ticket().key) {
            return;
        }
        ++mishaps_.crashes;
        const app::Session saved =
            app::read_session(app::write_session(app::session_of(*players_[side]))).value();
        sit_down(side, saved.online->ticket, app::end_of(saved));
    }

    void take_a_step(Side side, app::OnlineGame& player) {
        player.receive(network_.now());
        check_history();
        ASSERT_EQ(player.take_remark(), std::nullopt);
        if (const auto& ending = player.link().ending()) {
            ASSERT_THAT(ending->message, testing::StartsWith("there is no room"));
        }
        if (player.match() != nullptr && !player.match()->position().is_over() &&
            random_.percent(50)) {
            const Action action = wish_of(side, *player.match());
            const auto* move = std::get_if<action::Play>(&action);
            const bool is_overtaken =
                player.match()->moved_at != players_[Side::x]->match()->moved_at;
            if (player.act(action) && move != nullptr && !move->move.is_resignation() &&
                !is_overtaken) {
                mishaps_.moves_while_apart +=
                    player.link().state() == net::Link::State::together ? 0 : 1;
                owed_[side].push_back(move->move);
            }
            check_history();
        }
        player.flush();
    }

    Action wish_of(Side side, const Match& match) {
        const int roll = random_.below(1000);
        if (match.request && match.request->asker != side && roll < 700) {
            return action::Answer{random_.percent(50)};
        }
        if (roll < 10) {
            return action::Ask{Favour::takeback};
        }
        if (roll < 20) {
            return action::ResetScores{};
        }
        return action::Play{roll == 20 ? Move::resign(side)
                                       : match.position().visit([this](const auto& family) {
                                             return family.random_move(random_);
                                         })};
    }

    // Each move that a player was allowed to make reaches the host's record exactly once, unless a
    // takeback or a resignation overtakes it.
    void check_history() {
        const Game& actual = players_[Side::x]->match()->game;
        if (actual.length() < expected_->length()) {
            expected_ = expected_->up_to(actual.length());
            owed_ = {};
        }
        while (expected_->length() < actual.length()) {
            const Move move = actual.moves()[expected_->length()];
            if (move.is_placement() || move.is_arrow()) {
                std::vector<Move>& owed = owed_[*expected_->position().turn()];
                ASSERT_THAT(owed, ElementsAre(move));
                owed.clear();
            }
            ASSERT_TRUE(expected_->play(move));
        }
        ASSERT_EQ(actual.moves(), expected_->moves());
    }

    Random random_;
    Network network_;
    Mishaps& mishaps_;
    net::RelayAddress relay_ = *net::RelayAddress::parse("localhost");
    PerSide<std::optional<app::OnlineGame>> players_;
    std::optional<Game> expected_;
    PerSide<std::vector<Move>> owed_;
};

TEST(Simulation, BothSidesEndEveryGameWithTheSameRecordAndScores) {
    const int games =
        parse_integer<int>(platform::environment("NOUGHTS_SIMULATED_GAMES")).value_or(2000);
    Mishaps mishaps;
    for (int seed = 0; seed < games && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Simulation{static_cast<Seed>(seed), mishaps}.run();
    }
    fmt::print(
        "{} games: {} broken connections, {} relay restarts, {} client crashes, {} moves made "
        "while apart\n",
        games, mishaps.broken_wires, mishaps.relay_restarts, mishaps.crashes,
        mishaps.moves_while_apart);
    EXPECT_GT(std::min({mishaps.broken_wires, mishaps.relay_restarts, mishaps.crashes,
                        mishaps.moves_while_apart}),
              games / 10);
}

}  // namespace
}  // namespace noughts::test
