#include "client/gui/screens/table_layout.hpp"

#include "client/gui/board/board_area.hpp"
#include "client/gui/widgets/backdrop.hpp"
#include "client/gui/widgets/qr_view.hpp"
#include "client/text/games.hpp"
#include "client/text/words/match.hpp"
#include "client/text/words/window.hpp"

namespace noughts::gui {
namespace {

constexpr float usual_column = 296;
// For large text in a small window.
constexpr float narrowest_column = 232;

}  // namespace

void TableLayout::build(Scene& scene, Rect window, const AddRest& add_rest) {
    if (window.width > window.height * 1.1F && window.width > narrowest_column + 220) {
        build_wide(scene, window, add_rest);
    } else {
        build_tall(scene, window, add_rest);
    }
}

void TableLayout::build_wide(Scene& scene, Rect window, const AddRest& add_rest) {
    const float margin = scene.is_small() ? 5 : 10;
    const Rect room = window.inset(margin);
    const float between = 2 * margin - 2;
    const float least = scene.is_small()
                            ? std::clamp(room.width / 2, narrowest_column, usual_column)
                            : std::clamp(room.width * 0.32F, usual_column, 340.0F);
    const Point board = BoardArea{scene, picture.game.setup(), true}.size_within(
        {room.width - least - between, room.height});
    const float width =
        std::clamp(room.width - board.x - between, least, is_for_watchers ? 520.0F : 380.0F);
    Rect both = Rect::around(room.centre(), board.x + between + width,
                             std::min(room.height, std::max(board.y, 560.0F)));
    const Rect left = both.cut_left(board.x, between);

    Stack column{scene, width, both.height};
    add_header(column);
    add_players(column, picture.game, players, is_for_watchers);
    add_words(column);
    add_rest(column, scene.is_small());
    picture.counters = {{Point{both.x + 60, both.y + 90}, Point{both.right() - 70, both.y + 90}}};
    build_board(scene, left, true);
    column.place(both);
}

void TableLayout::build_tall(Scene& scene, Rect window, const AddRest& add_rest) {
    const bool is_small = scene.is_small();
    constexpr float room_above = 120;
    const float tallest =
        room_below > 0 ? std::max(window.height - room_above - room_below, 200.0F) : window.height;
    const Point most =
        is_small ? Point{window.width, std::min(window.width + scene.row() + theme::gap, tallest)}
                 : Point{window.width - 20,
                         std::max(window.height - tall_reserve - (players.clock ? 46.0F : 0.0F),
                                  300.0F)};
    const Point board = BoardArea{scene, picture.game.setup(), false}.size_within(most);
    const float width =
        is_small ? window.width - 8 : std::clamp(board.x, 440.0F, window.width - 20);
    const float left = window.centre().x - width / 2;

    Stack column{scene, width, window.height};
    add_header(column);
    add_players(column, picture.game, players, is_for_watchers);
    column.add(board.y, [&](Rect rect) {
        picture.counters = {{Point{left + 60, rect.y - 20}, Point{left + width - 70, rect.y - 20}}};
        build_board(scene, Rect::around(rect.centre(), board.x, board.y), false);
    });
    add_words(column);
    add_rest(column, is_small);
    const float margin = is_small ? 1 : 10;
    column.place({left, window.y + margin, width, window.height - 2 * margin});
}

void TableLayout::add_header(Stack& stack) const {
    Scene& scene = stack.scene();
    const std::string rules = text::then(standing, text::rules_in_force(picture.game.setup()));
    const std::string game = text::describe(picture.game.setup());
    const std::string title =
        time_control
            ? words::match.with_clock({{"game", game}, {"clock", to_string(*time_control)}})
            : game;
    const float corner_width = scene.canvas().width_of(corner.label, bold_font) + 20;
    const float width = stack.width() - corner_width - theme::gap;
    const float rules_height = Label::height_of(scene.canvas(), rules, body_font, width);
    constexpr float title_height = 22;
    stack.add(std::max(title_height + rules_height, scene.row()), [=, this, &scene](Rect rect) {
        const Rect button = rect.cut_right(corner_width, theme::gap).cut_top(scene.row());
        scene.add<Label>("game-title", rect.cut_top(title_height), title,
                         TextStyle{.font = {17, true}, .role = Role::heading});
        scene.add<Label>("game-summary", rect.cut_top(rules_height), rules, quiet_style);
        scene.add<Button>(button, corner);
    });
}

void TableLayout::add_words(Stack& stack) const {
    Scene& scene = stack.scene();
    const auto outcome = picture.game.position().outcome();
    const auto winner = winner_of(outcome);
    const Colour banner = winner ? theme::of(*winner) : theme::text;
    const TextStyle style{{is_for_watchers && !scene.is_small() ? 26.0F : 18.0F, true},
                          outcome ? theme::background : theme::text,
                          Align::centre,
                          Role::status};
    const float height = Label::height_of(scene.canvas(), headline, style.font, stack.width() - 12);
    stack.add(height + (outcome ? 20.0F : 0.0F), [=, this, &scene](Rect rect) {
        if (outcome) {
            scene.add<Backdrop>(rect, banner);
        }
        scene.add<Label>("headline", rect.inset(6, 0), headline, style);
    });
    // Two lines, so that what follows does not jump about from move to move.
    stack.add_text("detail", detail,
                   {body_font, detail_is_notice ? theme::star : theme::quiet_text, Align::centre,
                    Role::status},
                   outcome ? 1 : 2);
}

void TableLayout::build_board(Scene& scene, Rect area, bool is_wide) const {
    if (qr_code.empty()) {
        BoardArea{scene, picture.game.setup(), is_wide}.build(scene, area, picture, controls);
    } else {
        scene.add<QrView>(area.inset(10), qr_code, qr_link);
    }
}

}  // namespace noughts::gui
