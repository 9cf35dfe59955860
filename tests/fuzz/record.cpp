#include "common/record/record.hpp"

#include "tests/fuzz/fuzz.hpp"

void noughts::fuzz::try_input(std::string_view text) {
    if (const auto game = read_record(text)) {
        require(read_record(write_record(*game)).value() == *game);
    } else {
        require_showable(game.error().message);
    }
}
