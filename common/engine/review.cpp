#include "common/engine/review.hpp"

namespace noughts::engine {
namespace {

// On the scale of -1 to 1. Smaller swings are within what two searches disagree by.
constexpr double decisive_swing = 0.5;

bool is_won_by(Side side, const Position& position, Move move) {
    const auto next = position.after(move);
    return next && next->outcome() == win_for(side);
}

}  // namespace

Position Review::next_position() const {
    return game_.up_to(static_cast<int>(analyses_.size())).position();
}

void Review::add(const Analysis& analysis) {
    positions_.push_back(next_position());
    analyses_.push_back(positions_.back().ending() ? analyses_.back() : analysis);
}

void Review::analyse_next(Engine& engine, Budget budget) {
    add(assess(next_position(), engine, std::move(budget)));
}

std::optional<Blunder> Review::blunder_at(int number) const {
    if (number < 1 || number >= std::ssize(analyses_)) {
        return std::nullopt;
    }
    const Move played = game_.moves()[number - 1];
    const Analysis& before = analyses_[number - 1];
    const Analysis& after = analyses_[number];
    const Side side = positions_[number - 1].turn().value_or(Side::x);
    const double sign = side == Side::x ? 1 : -1;
    const bool was_lost_anyway = sign * before.advantage < -0.7;
    const bool is_still_won = sign * after.advantage > 0.4;
    const bool swung = !was_lost_anyway && !is_still_won &&
                       sign * (before.advantage - after.advantage) >= decisive_swing;
    // However bad things looked, a search would have proven them hopeless if this was forced.
    const bool loses_at_once = before.proven != win_for(opponent(side)) &&
                               is_won_by(opponent(side), positions_[number], after.move);
    if (played.is_roll() || played.is_ending() || played == before.move ||
        !(swung || loses_at_once)) {
        return std::nullopt;
    }
    return Blunder{side, played, before.move, before.proven && after.proven};
}

}  // namespace noughts::engine
