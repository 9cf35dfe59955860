#include "client/gui/board/diagram.hpp"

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
        case GameKind::mnk: return example(game, {"b5", "c3", "c4", "b3", "d3", "d4", "e2"});
        case GameKind::ultimate:
            return example(game, {"h1", "e2", "f4", "h2", "d4", "b2", "e4", "e1", "d2", "b5"});
        case GameKind::times_two: break;
    }
    return example(game, {"f4", "i3", "h9", "f9", "h8", "f6", "h7", "d3", "c8", "i6"});
}

}  // namespace

void Diagram::paint(Canvas& canvas, Rect area) const {
    const float side = std::min(area.width, area.height);
    const Position& position = game.position();
    const Motion still{game};
    const BoardLayout layout{Rect::around(area.centre(), side, side), position.size(),
                             position.nested() != nullptr};
    const BoardPicture picture{.game = game,
                               .motion = &still,
                               .accepts_moves = aimed_at.has_value(),
                               .previewed_arrow = previewed_arrow,
                               .aimed_at = aimed_at};
    position.visit([&](const auto& family) { paint_board(canvas, layout, picture, family); });
}

std::vector<Diagram> diagrams_of_rules(GameKind game) {
    if (is_nested(game)) {
        return {{example(GameKind::ultimate, {"h1", "e2", "f4", "h2", "d4", "b2", "e4"})},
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
