#pragma once

#include "common/base/random.hpp"
#include "common/match/match.hpp"

namespace noughts {

// The host's source of chance. Each result follows from a secret seed and the state of the match,
// so taking a move back and playing it again cannot fish for a better roll.
class Dice {
public:
    explicit Dice(Seed seed) : seed_(seed) {}

    Seed seed() const { return seed_; }

    Match first_match(const Settings& settings) const;
    Setup next_setup(const Match& match, const Settings& settings) const;

    // `match` must await a roll.
    Move roll(const Match& match) const;

private:
    Seed seed_;
};

}  // namespace noughts
