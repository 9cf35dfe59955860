#include "client/app/question.hpp"

#include <utility>

namespace noughts::app {

std::optional<Question> still_standing(Question asked, const TableView& table, const Place& place) {
    auto* confirm = std::get_if<question::Confirm>(&asked);
    if (confirm == nullptr) {
        // The others are about how to begin, and a game with an opponent has begun.
        const bool stands =
            std::holds_alternative<question::WhichGame>(asked) || !table.has_opponent();
        return stands ? std::optional{std::move(asked)} : std::nullopt;
    }
    confirm->risks = risks_of(confirm->step, table, place);
    confirm->scores = table.scores;
    // Only where it is said, since a question that changes takes no press for a moment.
    if (confirm->risks == Risks{Risk::side_resigns}) {
        confirm->turn = table.position().turn().value_or(Side::x);
    }
    if (confirm->risks.empty() || confirm->started_at != table.match.started_at ||
        confirm->is_online != table.room.has_value()) {
        return std::nullopt;
    }
    return asked;
}

}  // namespace noughts::app
