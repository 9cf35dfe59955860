// The baseline for the window: 144 plain SFML rings at 900x900. Prints the CPU time of a frame.

#include <ctime>
#include <iostream>

#include <SFML/Graphics.hpp>

int main() {
    constexpr int frames = 30;
#if SFML_VERSION_MAJOR >= 3
    sf::RenderWindow window{sf::VideoMode{{900, 900}}, "Baseline"};
#else
    sf::RenderWindow window{sf::VideoMode{900, 900}, "Baseline"};
#endif
    sf::CircleShape ring{24, 64};
    ring.setFillColor(sf::Color::Transparent);
    ring.setOutlineThickness(6);
    std::clock_t start = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        window.clear();
        for (int cell = 0; cell < 144; ++cell) {
            ring.setPosition(sf::Vector2f{sf::Vector2i{10 + cell % 12 * 74, 10 + cell / 12 * 74}});
            window.draw(ring);
        }
        window.display();
        start = frame == 0 ? std::clock() : start;
    }
    std::cout << "frame "
              << 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames
              << '\n'
              << std::flush;
}
