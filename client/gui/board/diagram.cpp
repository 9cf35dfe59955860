#include "client/gui/board/diagram.hpp"

#include "client/gui/draw/figures.hpp"
#include "client/text/games.hpp"
#include "common/rules/star_pattern.hpp"

namespace noughts::gui {
namespace {

Game example(const Setup& setup, std::initializer_list<const char*> moves) {
    Game game{setup};
    for (const char* move : moves) {
        std::ignore = game.play(*parse_move(move));
    }
    return game;
}

Game example(GameKind game, std::initializer_list<const char*> moves) {
    return example(Setup::plain(game, {{6, 6}, 4}), moves);
}

// What is most its own.
Game emblem_of(GameKind game) {
    switch (game) {
        case GameKind::three_by_three: return example(game, {"a1", "c1", "b2", "a2", "c3"});
        case GameKind::four_by_four:
            return example(game, {"b1", "d1", "a2", "d3", "c2", "b4", "b3"});
        case GameKind::mnk:
            return example(Setup::plain(game, {{6, 6}, 5}),
                           {"b5", "c3", "c4", "b3", "d3", "d4", "e2", "e3", "f1"});
        case GameKind::ultimate:
            return example(game, {"h1", "e2", "f4", "h2", "d4", "b2", "e4", "e1", "d2", "b5"});
        case GameKind::times_two: break;
    }
    return example(game, {"f4", "i3", "h9", "f9", "h8", "f6", "h7", "d3", "c8", "i6"});
}

Game cover_of(app::Preset game) {
    Random unused{0};
    switch (game) {
        case app::Preset::classic:
            return example(GameKind::three_by_three, {"a1", "c1", "b2", "a2"});
        case app::Preset::gomoku:
            return example(Setup::plain(GameKind::mnk, {{7, 7}, 5}),
                           {"f2", "c3", "e3", "c4", "d4", "d5", "c5", "d6"});
        case app::Preset::arrows:
            return example(Setup{.arrows = 1, .stars = lay_stars(StarPattern::corners, {}, unused)},
                           {"b1", "a2", "b2"});
        case app::Preset::four_by_four:
            return example(GameKind::four_by_four, {"b1", "d1", "a2", "c3", "c2", "a4"});
        case app::Preset::ultimate:
            return example(GameKind::ultimate,
                           {"i8", "g5", "a6", "c8", "i5", "g6", "a9", "c9", "h8", "f4",
                            "g3", "c7", "h2", "d4", "b2", "e5", "f6", "g8", "c6", "g7",
                            "a3", "g9", "c1", "i2", "h5", "f5", "i4", "i1"});
        case app::Preset::times_two: break;
    }
    return emblem_of(GameKind::times_two);
}

}  // namespace

void paint_cover(Canvas& canvas, Rect area, app::Preset game) {
    Diagram{cover_of(game)}.paint(canvas, area);
    if (game == app::Preset::arrows) {
        const float side = std::min(area.width, area.height);
        draw_pointer(canvas, area.centre() + Point{-0.2F, 0.33F} * side,
                     area.centre() + Point{0.2F, 0.33F} * side, side * 0.03F, theme::text);
    }
}

void Diagram::paint(Canvas& canvas, Rect area) const {
    const Position& position = game.position();
    const Point cells{static_cast<float>(position.size().cols),
                      static_cast<float>(position.size().rows)};
    const Point size = cells * std::min(area.width / cells.x, area.height / cells.y);
    const Motion still{game};
    const BoardLayout layout{Rect::around(area.centre(), size.x, size.y), position.size(),
                             position.nested() != nullptr};
    const BoardPicture picture{.game = game,
                               .motion = &still,
                               .accepts_moves = aimed_at.has_value(),
                               .marks_last_move = marks_last_move,
                               .previewed_arrow = previewed_arrow,
                               .aimed_at = aimed_at};
    position.visit([&](const auto& family) { paint_board(canvas, layout, picture, family); });
}

std::vector<Diagram> diagrams_of_rules(GameKind game) {
    if (is_nested(game)) {
        return {{.game = example(GameKind::ultimate, {"h1", "e2", "f4", "h2", "d4", "b2", "e4"}),
                 .marks_last_move = true},
                {.game = example(GameKind::times_two, {}), .aimed_at = parse_cell("d4")},
                {emblem_of(game)}};
    }
    Random unused{0};
    const Setup starred{.arrows = 1, .stars = lay_stars(StarPattern::corners, {}, unused)};
    return {{emblem_of(game)},
            {example(GameKind::three_by_three, {"b2", "c2", "b3", "a1"}), Direction::right},
            {.game = example(starred, {"b2"}), .aimed_at = parse_cell("c1")}};
}

Choice::Spec choice_of_games(GameKind chosen, std::function<void(GameKind)> choose) {
    Choice::Spec spec{
        .chosen = static_cast<int>(chosen),
        .choose = [choose = std::move(choose)](int game) { choose(static_cast<GameKind>(game)); },
        .picture =
            [](Canvas& canvas, Rect area, int game) {
                Diagram{emblem_of(static_cast<GameKind>(game))}.paint(canvas, area);
            }};
    for (const GameKind game : values_of<GameKind>()) {
        spec.options.push_back(text::title_of(game));
    }
    return spec;
}

}  // namespace noughts::gui
