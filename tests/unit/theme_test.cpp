#include "client/gui/draw/theme.hpp"

#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

// As WCAG 2 defines it.
double contrast(gui::Colour light, gui::Colour dark) {
    const auto linear = [](double value) {
        return value <= 0.04045 * 255 ? value / 255 / 12.92
                                      : std::pow((value / 255 + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](gui::Colour c) {
        return 0.2126 * linear(c.red) + 0.7152 * linear(c.green) + 0.0722 * linear(c.blue);
    };
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

TEST(Theme, EveryTextColourIsReadableOnEverySurface) {
    namespace theme = gui::theme;
    for (const gui::Colour ink :
         {theme::text, theme::quiet_text, theme::x, theme::o, theme::star, theme::good}) {
        for (const gui::Colour surface :
             {theme::background, theme::panel, theme::board, theme::control, theme::lit,
              theme::tint(Side::x), theme::tint(Side::o)}) {
            EXPECT_GE(contrast(ink, surface), 4.5);
        }
    }
}

}  // namespace
}  // namespace noughts::test
