// The law of one result in games with a clock, between honest programs whose players try all that
// might gain them something.

#include <set>

#include "client/platform/system.hpp"
#include "tests/simulation/machine.hpp"
#include "tests/simulation/network.hpp"

namespace noughts::test {
namespace {

struct Tally {
    int claims = 0;
    int timeouts = 0;
    int disputes = 0;
    int games = 0;
};

class TimedHistory {
public:
    TimedHistory(Seed seed, Tally& tally) : random_(seed), network_(seed), tally_(tally) {
        start(Side::x, app::Opening::host);
        pass(Seconds{2});
        invite_ = player(Side::x).table().room->invite;
        start(Side::o, app::Opening::join);
        pass(Seconds{2});
    }

    void live(int steps) {
        for (int step = 0; step < steps; ++step) {
            const Side side = random_.percent(50) ? Side::x : Side::o;
            if (network_.now() < back_at_[side]) {
                pass(Seconds{1});
            } else if (random_.percent(7)) {
                mishap(side);
            } else {
                act(player(side));
            }
            pass(Milliseconds{random_.below(random_.percent(80) ? 400 : 2500)});
        }
    }

    void check() {
        pass(Seconds{80});
        for (const Side side : both_sides) {
            if (random_.percent(70)) {
                player(side).app().perform(app::command::Leave{});
            }
        }
        pass(Seconds{15});
        EXPECT_EQ(complaints_, "");
        tally_.disputes += told_of_dispute_.values[0] || told_of_dispute_.values[1] ? 1 : 0;
        if (!told_of_dispute_[Side::x] || !told_of_dispute_[Side::o]) {
            EXPECT_EQ(results_of(Side::x), results_of(Side::o));
            EXPECT_EQ(player(Side::x).table().scores, player(Side::o).table().scores);
        }
        for (const std::string& game : results_of(Side::x)) {
            ++tally_.games;
            tally_.timeouts += game.find("timeout") != std::string::npos ? 1 : 0;
        }
    }

private:
    Machine& player(Side side) { return side == Side::x ? host_ : guest_; }
    static int wire_of(Side side) { return static_cast<int>(side); }

    Settings short_game() {
        Settings settings = random_settings(random_);
        settings.game = random_.percent(50) ? GameKind::three_by_three : settings.game;
        settings.first_to = random_.percent(30) ? 2 : 0;
        settings.clock =
            TimeControl{Seconds{random_.percent(50) ? 6 : 40}, Seconds{random_.below(3)}};
        return settings;
    }

    void start(Side side, app::Opening opening) {
        EXPECT_TRUE(player(side).start({.opening = opening,
                                        .code_or_invite = invite_,
                                        .settings = short_game(),
                                        .relay = "localhost",
                                        .asks_questions = false},
                                       network_.now()));
    }

    void pass(Duration time) {
        constexpr Milliseconds step{100};
        for (; time > Duration{}; time -= step) {
            network_.pass(step);
            for (const Side side : both_sides) {
                player(side).wall_clock += step;
                if (network_.now() >= back_at_[side] &&
                    (player(side).is_running() || !invite_.empty())) {
                    tick(side);
                }
            }
        }
    }

    void tick(Side side) {
        Machine& machine = player(side);
        if (!machine.is_running()) {
            start(side, app::Opening::resume);
        }
        machine.app().tick(network_.now());
        for (const app::Notice& notice : machine.view().notices) {
            const auto* report = std::get_if<PeerReport>(&notice);
            if (report != nullptr && report->kind == PeerReport::Kind::result_disputed) {
                told_of_dispute_[side] = true;
            } else if (report != nullptr) {
                complaints_ += text::sentence_for(notice);
            }
        }
        complaints_ += machine.view().hosts_game_differs ? "The host's game differs." : "";
        if (!machine.view().notices.empty() || machine.view().hosts_game_differs) {
            machine.app().dismiss_notices();
            machine.app().dismiss_warning();
        }
    }

    void act(Machine& machine) {
        const app::TableView& table = machine.table();
        if (table.allows.claim) {
            EXPECT_TRUE(table.match.game.have_both_played());
            tally_.claims += machine.app().perform(app::command::Claim{}) ? 1 : 0;
        } else if (table.allows.answer && random_.percent(70)) {
            machine.app().perform(app::command::Answer{random_.percent(70)});
        } else if (table.awaits_move() && random_.percent(85)) {
            const MoveList moves = table.position().legal_moves();
            machine.app().perform(app::command::Play{moves[random_.below(moves.size())]});
        } else if (table.allows.rematch) {
            machine.app().perform(app::command::Rematch{});
        } else if (random_.percent(10)) {
            const std::vector<app::Command> others{
                app::command::Resign{},     app::command::Draw{},
                app::command::Undo{},       app::command::Undo{},
                app::command::Say{"hello"}, app::command::NewGame{short_game()},
                app::command::ResetScores{}};
            machine.app().perform(others[random_.below(static_cast<int>(others.size()))]);
        }
    }

    void mishap(Side side) {
        const Milliseconds time{random_.below(random_.percent(50) ? 5000 : 25'000)};
        switch (random_.below(7)) {
            case 0: network_.break_a_wire(); break;
            case 1: network_.restart_relay_with_its_letters(); break;
            case 2: network_.hold_to(wire_of(side), time); break;
            case 3: network_.hold_from(wire_of(side), time); break;
            case 4: back_at_[side] = network_.now() + time; break;
            default: player(side).kill(); back_at_[side] = network_.now() + 3 * time;
        }
    }

    std::multiset<std::string> results_of(Side side) {
        std::multiset<std::string> games;
        for (const std::string& file : player(side).files_in(app::Folder::records)) {
            if (const Game game = read_record(file).value(); game.position().is_over()) {
                games.insert(moves_of(game));
            }
        }
        return games;
    }

    Random random_;
    Network network_;
    Tally& tally_;
    Machine host_{random_.next(), [this] { return network_.make_transport(wire_of(Side::x)); }};
    Machine guest_{random_.next(), [this] { return network_.make_transport(wire_of(Side::o)); }};
    std::string invite_;
    PerSide<Instant> back_at_;
    PerSide<bool> told_of_dispute_;
    std::string complaints_;
};

TEST(Laws, TwoPlayersWithClocksHoldOneResultAndABadWireWarnsNobody) {
    const int histories =
        parse_integer<int>(platform::environment("NOUGHTS_HISTORIES")).value_or(200);
    Tally tally;
    for (int seed = 1; seed <= histories && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        TimedHistory history{static_cast<Seed>(seed), tally};
        history.live(250);
        history.check();
    }
    fmt::print("{} games, with {} claims and {} timeouts; {} of {} histories had a dispute\n",
               tally.games, tally.claims, tally.timeouts, tally.disputes, histories);
    EXPECT_GT(tally.games, histories);
    EXPECT_GE(std::min(tally.claims, tally.timeouts), histories / 20);
    EXPECT_LE(tally.disputes, 1 + tally.claims / 4);
}

}  // namespace
}  // namespace noughts::test
