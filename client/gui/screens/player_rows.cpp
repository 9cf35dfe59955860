#include "client/gui/screens/player_rows.hpp"

#include <algorithm>

#include "client/gui/board/board_area.hpp"
#include "client/gui/board/clock_face.hpp"
#include "client/gui/board/turn_chip.hpp"
#include "client/gui/widgets/backdrop.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

constexpr float usual_height = 52;
constexpr int most_pips = 5;

// A disc for each win, and a ring for each that is still needed.
void add_pips(Scene& scene, Rect line, Side side, int wins, int first_to) {
    scene.add<Backdrop>([=](Canvas& canvas) {
        for (int i = 0; i < first_to; ++i) {
            const Point centre{line.x + 5 + 11 * static_cast<float>(i), line.centre().y};
            i < wins ? canvas.disc(centre, 4.5F, theme::of(side))
                     : canvas.ring(centre, 3.8F, 1.3F, theme::of(side));
        }
    });
}

void add_score(Scene& scene, Rect rect, const PlayerRows& players, Side side, TextStyle style,
               bool as_pips) {
    const int wins = (*players.scores)[win_for(side)];
    scene.name_next(words::window.wins({{"side", letter(side)}}));
    scene.add<Label>(fmt::format("score-{}", name_of(side)), rect,
                     as_pips ? "" : std::to_string(wins), style, std::to_string(wins));
    if (as_pips) {
        add_pips(scene, rect, side, wins, players.first_to);
    }
}

// The clock is at its right, or else the score. With both, the score goes under the name, unless
// that line is taken.
void add_chip(Scene& scene, Rect chip, const Game& game, const PlayerRows& players, Side side) {
    const Position& position = game.position();
    TurnChip::Spec spec{.side = side,
                        .is_to_move = players.has_begun && position.turn() == side,
                        .who = players.labels[side],
                        .level = players.levels[side],
                        .arrows = has_arrows(game.setup())
                                      ? std::optional{position.grid()->arrows(side)}
                                      : std::nullopt};
    const float digits = 28 * std::max(chip.height / usual_height, 1.0F);
    const Font font = ClockFace::font_for(digits);
    const bool has_both = players.clock && players.scores;
    spec.has_score_below = has_both && !spec.has_own_second_line();
    if (players.clock) {
        spec.tail = ClockFace::width_for(scene.canvas(), *players.clock, side, digits) + 6;
    } else if (players.scores) {
        spec.tail =
            scene.canvas().width_of(std::to_string((*players.scores)[win_for(side)]), font) + 16;
    }
    Rect tail = chip.cut_right(spec.tail);
    tail.width -= 6;
    scene.add<TurnChip>(chip, spec);
    if (spec.has_score_below) {
        const Rect line = TurnChip::words_in(chip).row(1, 2);
        const bool as_pips = players.first_to > 0 && players.first_to <= most_pips &&
                             11 * static_cast<float>(players.first_to) <= line.width;
        add_score(scene, line, players, side, {bold_font, theme::of(side)}, as_pips);
    } else if (has_both) {
        tail = Rect::around(tail.centre(), tail.width, digits + 18);
        add_score(scene, tail.cut_bottom(18), players, side,
                  {bold_font, theme::of(side), Align::centre}, false);
    } else if (players.scores) {
        add_score(scene, tail, players, side,
                  {font, spec.is_to_move ? theme::text : theme::quiet_text, Align::centre}, false);
    }
    if (players.clock) {
        scene.name_next(words::match.time_of({{"side", letter(side)}}));
        scene.add<ClockFace>(Rect::around(tail.centre(), tail.width, digits), *players.clock, side);
    }
}

float least_width(const Game& game, const PlayerRows& players) {
    const bool has_level = players.levels[Side::x] || players.levels[Side::o];
    const float words = (has_level ? 56.0F : 0.0F) + (has_arrows(game.setup()) ? 26.0F : 0.0F);
    return 26 + std::max(words, 44.0F) + (players.clock ? 62.0F : 28.0F);
}

}  // namespace

void add_players(Stack& stack, const Game& game, const PlayerRows& players,
                 bool is_seen_from_afar) {
    Scene& scene = stack.scene();
    const bool has_long_name = std::ranges::any_of(both_sides, [&](Side side) {
        return !players.levels[side] && scene.canvas().width_of(players.labels[side], bold_font) >
                                            stack.width() / 2 - (players.clock ? 100.0F : 70.0F);
    });
    const bool is_large = is_seen_from_afar && !scene.is_small() && stack.width() > 400;
    const bool has_rows = is_large || (has_long_name && !scene.is_small()) ||
                          stack.width() < 2 * least_width(game, players) + theme::gap;
    const float row = is_large ? 72 : 48;
    stack.add(has_rows ? 2 * row + theme::gap : usual_height, [&, has_rows](Rect both) {
        for (const Side side : both_sides) {
            const auto index = static_cast<int>(side);
            add_chip(scene,
                     has_rows ? both.row(index, 2, theme::gap) : both.column(index, 2, theme::gap),
                     game, players, side);
        }
    });
}

}  // namespace noughts::gui
