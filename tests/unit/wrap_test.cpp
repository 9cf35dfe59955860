#include "common/base/wrap.hpp"

#include "tests/support/playing.hpp"

namespace noughts::test {
namespace {

Strings wrapped(std::string_view text, std::size_t width) {
    return wrap(text, [width](std::u32string_view line) { return line.size() <= width; });
}

TEST(Wrap, BreaksAtSpacesAndCutsAWordThatIsTooLong) {
    EXPECT_THAT(wrapped("one two three", 8), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("noughts", 3), ElementsAre("nou", "ght", "s"));
}

TEST(Wrap, KeepsTheCodeOfAnInviteWhole) {
    EXPECT_THAT(wrapped("ws://127.0.0.1:34045/?room=MM3V4P", 31),
                ElementsAre("ws://127.0.0.1:34045/", "?room=MM3V4P"));
}

}  // namespace
}  // namespace noughts::test
