#include "common/rules/settings.hpp"

namespace noughts {

Setup make_setup(const Settings& settings, std::optional<Side> last_first, Random& random) {
    Setup setup = Setup::plain(settings.game, settings.mnk);
    if (!is_nested(settings.game)) {
        setup.arrows = arrows_range.clamp(settings.arrows);
        setup.arrows_end_turn = settings.arrows_end_turn;
        setup.stars = lay_stars(settings.stars, setup.board.size, random);
    }
    if (settings.starter == Starter::o ||
        (settings.starter == Starter::alternate && last_first == Side::x)) {
        setup.first = Side::o;
    }
    return setup;
}

Settings settings_like(const Setup& setup) {
    Settings settings{.game = setup.game,
                      .starter = setup.first == Side::x ? Starter::x : Starter::o};
    if (setup.game == GameKind::mnk) {
        settings.mnk = setup.board;
    }
    if (!is_nested(setup.game)) {
        settings.arrows = setup.arrows;
        settings.arrows_end_turn = setup.arrows_end_turn;
    }
    for (const StarPattern pattern :
         {StarPattern::corners, StarPattern::off, StarPattern::random}) {
        settings.stars = pattern;
        if (fits(setup, settings)) {
            break;
        }
    }
    return settings;
}

bool fits(const Setup& setup, const Settings& settings) {
    Random unused{0};
    Setup expected = make_setup(settings, opponent(setup.first), unused);
    if (settings.stars == StarPattern::random) {
        expected.stars = setup.stars;
    }
    return expected == setup;
}

}  // namespace noughts
