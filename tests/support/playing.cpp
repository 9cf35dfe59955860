#include "tests/support/playing.hpp"

namespace noughts::test {

Cell operator""_cell(const char* name, std::size_t size) {
    return parse_cell({name, size}).value();
}

Move operator""_move(const char* name, std::size_t size) {
    return parse_move({name, size}).value();
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    while (!text.empty()) {
        parts.emplace_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
}

Game play(const Setup& setup, std::string_view moves) {
    Game game{setup};
    for (const std::string& move : split(moves)) {
        if (!game.play(parse_move(move).value())) {
            throw std::invalid_argument(move + " is illegal");
        }
    }
    return game;
}

std::string moves_of(const Game& game) {
    std::string text;
    for (const Move move : game.moves()) {
        text += (text.empty() ? "" : " ") + to_string(move);
    }
    return text;
}

Setup with_arrows(int arrows, std::string_view stars) {
    Setup setup{.arrows = arrows};
    for (const std::string& star : split(stars)) {
        setup.stars.add(parse_cell(star).value());
    }
    return setup;
}

Settings random_settings(Random& random) {
    return {.game = static_cast<GameKind>(random.below(5)),
            .mnk = Mnk{{3 + random.below(10), 3 + random.below(10)}, 3 + random.below(8)}.clamped(),
            .arrows = random.below(4),
            .arrows_end_turn = random.percent(50),
            .stars = static_cast<StarPattern>(random.below(3)),
            .starter = static_cast<Starter>(random.below(3))};
}

Entropy seeded_entropy(Seed seed) {
    return [random = Random{seed}]() mutable { return static_cast<std::uint32_t>(random.next()); };
}

}  // namespace noughts::test
