#pragma once

#include <optional>
#include <string>

#include "client/gui/draw/canvas.hpp"
#include "common/match/scores.hpp"
#include "common/record/record.hpp"

namespace noughts::gui {

// A game as a picture to send: the board, who played, how it stands, and where to find the game.
struct Postcard {
    // In units.
    static constexpr float side = 360;

    Record record;
    std::optional<Scores> scores;
    // The address of the page. It may be empty.
    std::string page;
    // How the match ended, if it has. It stands in for how the game did.
    std::string verdict;

    void paint(Canvas& canvas, Rect square) const;
};

}  // namespace noughts::gui
