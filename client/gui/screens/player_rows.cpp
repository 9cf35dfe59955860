#include "client/gui/screens/player_rows.hpp"

#include <algorithm>

#include "client/gui/board/board_area.hpp"
#include "client/gui/board/clock_face.hpp"
#include "client/gui/board/turn_chip.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

constexpr float chip_height = 44;
constexpr float narrowest_pair = 296;
constexpr float draws_width = 50;

void add_clock(Scene& scene, Rect rect, const app::ClockView& clock, Side side) {
    scene.name_next(words::match.time_of({{"side", letter(side)}}));
    scene.add<ClockFace>(rect, clock, side);
}

void add_chip(Scene& scene, Rect chip, const Game& game, const PlayerRows& players, Side side) {
    const Position& position = game.position();
    const Font font{std::round(18 * chip.height / chip_height), true};
    const std::string wins = players.scores ? std::to_string((*players.scores)[win_for(side)]) : "";
    const Rect score = chip.cut_right(wins.empty() ? 0 : scene.canvas().width_of(wins, font) + 14);
    const auto arrows =
        has_arrows(game.setup()) ? std::optional{position.grid()->arrows(side)} : std::nullopt;
    scene.add<TurnChip>(chip, TurnChip::Spec{side, players.has_begun && position.turn() == side,
                                             players.labels[side], arrows, score.width});
    if (players.scores) {
        scene.name_next(words::window.wins({{"side", letter(side)}}));
        scene.add<Label>(fmt::format("score-{}", name_of(side)), score, wins,
                         TextStyle{font, theme::of(side)});
    }
}

void add_draws(Scene& scene, Point centre, int draws) {
    const Rect place = Rect::around(centre, draws_width, chip_height);
    scene.name_next(words::window.draws.many());
    scene.add<Label>("score-draw", place.row(0, 2), std::to_string(draws),
                     TextStyle{bold_font, theme::text, Align::centre});
    scene.add<Label>("", place.row(1, 2), words::window.draws(draws),
                     TextStyle{body_font, theme::quiet_text, Align::centre});
}

// Draws get a place only once there has been one.
int draws_of(const PlayerRows& players) {
    return players.scores.value_or(Scores{})[Outcome::draw];
}

void add_side_by_side(Stack& stack, const Game& game, const PlayerRows& players) {
    Scene& scene = stack.scene();
    const float middle = draws_of(players) > 0 ? draws_width : theme::gap;
    stack.add(chip_height, [&, middle](Rect row) {
        for (const Side side : both_sides) {
            add_chip(scene, row.column(static_cast<int>(side), 2, middle), game, players, side);
        }
        if (draws_of(players) > 0) {
            add_draws(scene, row.centre(), draws_of(players));
        }
    });
    if (players.clock) {
        stack.add(scene.is_small() ? 28 : 40, [&, middle](Rect row) {
            for (const Side side : both_sides) {
                add_clock(scene, row.column(static_cast<int>(side), 2, middle), *players.clock,
                          side);
            }
        });
    }
}

void add_in_rows(Stack& stack, const Game& game, const PlayerRows& players, float height) {
    stack.add(2 * height + theme::gap, [&, &scene = stack.scene()](Rect both) {
        if (draws_of(players) > 0) {
            add_draws(scene, both.cut_right(draws_width).centre(), draws_of(players));
        }
        for (const Side side : both_sides) {
            Rect row = both.row(static_cast<int>(side), 2, theme::gap);
            if (players.clock) {
                add_clock(scene, row.cut_right(row.width * 0.32F, theme::gap), *players.clock,
                          side);
            }
            add_chip(scene, row, game, players, side);
        }
    });
}

}  // namespace

void add_players(Stack& stack, const Game& game, const PlayerRows& players,
                 bool is_seen_from_afar) {
    const Scene& scene = stack.scene();
    const bool has_long_name =
        std::ranges::any_of(players.labels.values, [&](const std::string& label) {
            return scene.canvas().width_of(label.substr(0, label.rfind(" (")), bold_font) >
                   stack.width() / 2 - 66;
        });
    if (is_seen_from_afar && !scene.is_small() && stack.width() > 400) {
        add_in_rows(stack, game, players, 64);
    } else if (stack.width() < narrowest_pair || (has_long_name && !scene.is_small())) {
        add_in_rows(stack, game, players, chip_height);
    } else {
        add_side_by_side(stack, game, players);
    }
}

}  // namespace noughts::gui
