#include "client/app/questions.hpp"

namespace noughts::app {

namespace {

// False if its reason has gone.
bool renew(question::Confirm& confirm, const TableView& table, const Place& place,
           const Records& records) {
    confirm.risks = risks_of(confirm.step, table, place);
    confirm.scores = table.scores;
    // Only where it is said, since a question that changes takes no press for a moment.
    if (confirm.risks == Risks{Risk::side_resigns}) {
        confirm.turn = table.position().turn().value_or(Side::x);
    }
    if (const auto* step =
            std::get_if<command::DeleteRecord>(std::get_if<PlaceCommand>(&confirm.step));
        step != nullptr && !confirm.record) {
        std::ignore = records.load(step->name).map([&](Record record) {
            confirm.record = std::move(record);
        });
    }
    return !confirm.risks.empty() && confirm.started_at == table.match.started_at &&
           confirm.is_online == table.room.has_value();
}

}  // namespace

std::optional<Question> Questions::take() {
    auto taken = current();
    if (taken) {
        asked_.pop_back();
    }
    return taken;
}

void Questions::follow(const TableView& table, const Place& place, const Records& records) {
    for (Question& asked : std::exchange(asked_, {})) {
        auto* confirm = std::get_if<question::Confirm>(&asked);
        // The others are about how to begin, and a game with an opponent has begun.
        if (confirm != nullptr
                ? renew(*confirm, table, place, records)
                : std::holds_alternative<question::WhichGame>(asked) || !table.has_opponent()) {
            ask(std::move(asked));
        }
    }
}

}  // namespace noughts::app
