#include "client/gui/draw/theme.hpp"

#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

// As WCAG 2 defines it.
double contrast(gui::Colour one, gui::Colour other) {
    const auto linear = [](double value) {
        return value <= 0.04045 * 255 ? value / 255 / 12.92
                                      : std::pow((value / 255 + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](gui::Colour c) {
        return 0.2126 * linear(c.red) + 0.7152 * linear(c.green) + 0.0722 * linear(c.blue);
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST(Theme, EveryTextColourIsReadableOnEverySurfaceOfBothThemes) {
    namespace theme = gui::theme;
    for (const gui::Palette& palette : {theme::light, theme::dark}) {
        theme::in_use = palette;
        EXPECT_GE(contrast(theme::on_action, theme::action), 4.5);
        EXPECT_GE(contrast(theme::on_action, theme::grave_action), 4.5);
        for (const gui::Colour ink :
             {theme::text, theme::quiet_text, theme::x, theme::o, theme::notice, theme::good}) {
            for (const gui::Colour surface :
                 {theme::background, theme::panel, theme::board, theme::control, theme::lit,
                  theme::tint(Side::x), theme::tint(Side::o)}) {
                EXPECT_GE(contrast(ink, surface), 4.5);
            }
        }
    }
}

}  // namespace
}  // namespace noughts::test
