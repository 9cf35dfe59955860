// The law of one result: after any history online, once each player has connected again, both hold
// the same games and scores. If they differ, both are told that.

#include "client/platform/system.hpp"
#include "client/text/causes.hpp"
#include "tests/simulation/friends.hpp"

namespace noughts::test {
namespace {

namespace command = app::command;

// All that two players can do in a room that waits, under absences of seconds to weeks.
class History {
public:
    explicit History(Seed seed) : random_(seed), friends_(seed * 3) {
        friends_.after_tick = [this](Machine& player) { hear(player); };
        friends_.invite(short_game());
        if (random_.percent(50) && friends_.host.table().awaits_move()) {
            move(friends_.host);
            friends_.pass(Seconds{1});
        }
        if (random_.percent(70)) {
            friends_.sleep(std::chrono::hours{random_.below(100)});
        }
        friends_.join();
    }

    void live(int steps) {
        for (int step = 0; step < steps; ++step) {
            Machine& player = random_.percent(50) ? friends_.host : friends_.guest;
            if (random_.percent(12)) {
                mishap(player);
            } else if (!player.is_running() || !player.table().room) {
                open(player);
            } else {
                act(player);
            }
            friends_.pass(Milliseconds{random_.below(random_.percent(50) ? 200 : 1500)});
        }
    }

    void check() {
        Machine& host = friends_.host;
        Machine& guest = friends_.guest;
        // They are never there together, so that the letters alone must settle it.
        for (Machine* player : {&guest, &host, &guest, &host, &guest}) {
            friends_.sleep(Seconds{20});
            friends_.come_back(*player);
            friends_.pass(Seconds{3});
            ASSERT_TRUE(player->table().waits());
        }
        Scores guests = guest.table().scores;
        if (random_.percent(40)) {
            guests = leave(random_.percent(50) ? host : guest);
        } else {
            friends_.come_back(host);
        }
        EXPECT_EQ(complaints_, "");
        if (told_of_dispute_.size() < 2) {
            EXPECT_EQ(Friends::results_of(host), Friends::results_of(guest));
            EXPECT_EQ(host.table().scores, guests);
        }
    }

    std::size_t games_finished() const { return Friends::results_of(friends_.host).size(); }

private:
    Settings short_game() {
        Settings settings = random_settings(random_);
        settings.game = random_.percent(60) ? GameKind::three_by_three : settings.game;
        settings.first_to = random_.percent(30) ? 2 : 0;
        settings.clock.reset();
        return settings;
    }

    Scores leave(Machine& leaver) {
        Machine& other = &leaver == &friends_.host ? friends_.guest : friends_.host;
        other.kill();
        friends_.come_back(leaver);
        if (leaver.table().awaits_move() && random_.percent(50)) {
            move(leaver, false);
        }
        EXPECT_TRUE(leaver.app().perform(command::Leave{}));
        friends_.pass(Seconds{3});
        friends_.come_back(other);
        EXPECT_FALSE(other.table().room);
        return friends_.guest.table().scores;
    }

    void hear(Machine& player) {
        for (const app::Notice& notice : player.view().notices) {
            const auto* report = std::get_if<PeerReport>(&notice);
            if (report != nullptr && report->kind == PeerReport::Kind::result_disputed) {
                told_of_dispute_.insert(&player);
            } else if (report != nullptr) {
                complaints_ += text::sentence_for(notice);
            }
        }
        complaints_ += player.view().hosts_game_differs ? "The host's game differs." : "";
        if (!player.view().notices.empty() || player.view().hosts_game_differs) {
            player.app().dismiss_notices();
            player.app().dismiss_warning();
        }
    }

    void open(Machine& player) {
        app::Options options =
            Friends::usual(random_.percent(80) ? app::Opening::resume : app::Opening::play);
        options.code_or_invite = friends_.link;
        EXPECT_TRUE(player.start(options, friends_.network.now()));
    }

    void move(Machine& player, bool may_need_roll = true) {
        const Position position = player.table().position();
        const MoveList moves = position.legal_moves();
        const Move chosen = moves[random_.below(moves.size())];
        if (may_need_roll || !position.after(chosen)->awaits_roll()) {
            player.app().perform(command::Play{chosen});
        }
    }

    void act(Machine& player) {
        const app::TableView& table = player.table();
        if (table.allows.claim && random_.percent(50)) {
            player.app().perform(command::Claim{});
        } else if (table.allows.answer && random_.percent(70)) {
            player.app().perform(command::Answer{random_.percent(70)});
        } else if (table.awaits_move() && random_.percent(85)) {
            move(player);
        } else if (table.allows.rematch) {
            player.app().perform(command::Rematch{});
        } else if (random_.percent(25)) {
            const std::vector<app::Command> others{command::Resign{},
                                                   command::Draw{},
                                                   command::Undo{},
                                                   command::Say{"hello"},
                                                   command::NewGame{short_game()},
                                                   command::ResetScores{},
                                                   command::StepAway{}};
            player.app().perform(others[random_.below(static_cast<int>(others.size()))]);
        }
    }

    void mishap(Machine& player) {
        switch (random_.below(8)) {
            case 0: friends_.network.break_a_wire(); break;
            case 1: friends_.network.restart_relay(); break;
            case 2: friends_.network.restart_relay_with_its_letters(); break;
            case 3: friends_.network.fail_over(); break;
            case 4: friends_.sleep(std::chrono::hours{random_.below(24 * 40)}); break;
            default: player.kill();
        }
    }

    Random random_;
    Friends friends_;
    std::string complaints_;
    std::set<const Machine*> told_of_dispute_;
};

TEST(Laws, TwoPlayersHoldOneResult) {
    const int histories =
        parse_integer<int>(platform::environment("NOUGHTS_HISTORIES")).value_or(200);
    std::size_t games = 0;
    for (int seed = 1; seed <= histories && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        History history{static_cast<Seed>(seed)};
        history.live(150);
        history.check();
        games += history.games_finished();
    }
    EXPECT_GT(games, static_cast<std::size_t>(histories));
}

}  // namespace
}  // namespace noughts::test
