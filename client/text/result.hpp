#pragma once

#include <cstdint>
#include <string>

#include "client/app/tables/table_view.hpp"
#include "client/text/words/play.hpp"

namespace noughts::text {

// For whoever looks at the table. Two who share it always have a winner among them.
enum class Mood : std::uint8_t { won, lost, drawn, won_match };

// How a game ended, in a word or two and then a line.
struct ResultText {
    Mood mood;
    std::string title;
    std::string reason;
};

// The game must be over.
ResultText result_of(const app::TableView& table);
// It must be won.
words::Win way_of_winning(const Position& position);

}  // namespace noughts::text
