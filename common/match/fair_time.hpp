#pragma once

#include <optional>

#include "common/match/contact.hpp"

namespace noughts {

// The least that the host can have used on its move, and the most that the guest can have on its
// own.
struct FairTime {
    Milliseconds hosts_least{};
    Milliseconds guests_most = Milliseconds::max();

    bool allows(const Match& match, Milliseconds used) const;
};

// The guest's own measure of the move being thought about, which nothing that the host says can
// change.
class OwnMeasure {
public:
    // `has_moved` says that the guest's move is on its way. A host that `stops_both_ways` knows
    // when the guest does not hear it.
    void tick(const Match& match, const Contact& contact, bool has_moved, bool stops_both_ways);
    // For time before the first tick.
    void add_time_apart(Duration time) { apart_for_ += time; }

    FairTime fair_time() const;

private:
    Instant now_;
    Instant parted_at_;
    Instant moved_since_;
    std::optional<EventNumber> moved_at_;
    std::optional<Side> turn_;
    // What this end has counted on this move, and how far the host's count may be from that.
    Duration counted_{};
    Duration doubt_{};
    Duration doubt_before_move_{};
    Duration apart_for_{};
    bool has_moved_ = false;
    bool stops_both_ways_ = false;
};

}  // namespace noughts
