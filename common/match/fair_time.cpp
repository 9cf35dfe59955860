#include "common/match/fair_time.hpp"

#include <algorithm>
#include <utility>

namespace noughts {
namespace {

// How far two honest counts differ on a bad wire, and how much further after an outage.
constexpr Seconds doubt_for_a_move{3};
constexpr Seconds doubt_for_an_outage{5};
// A host that sits on a move for longer cannot charge for that.
constexpr Seconds longest_wire{10};

}  // namespace

bool FairTime::allows(const Match& match, Milliseconds used) const {
    const auto side = match.on_the_clock();
    return !side || (side == Side::o ? used <= guests_most
                                     : used >= std::min(hosts_least, match.time_left[Side::x]));
}

void OwnMeasure::tick(const Match& match, const Contact& contact, bool has_moved,
                      bool stops_both_ways) {
    const bool is_first = now_ == Instant{};
    const Duration passed = contact.now() - std::exchange(now_, contact.now());
    const bool is_together =
        contact.absence().state() == Absence::State::together && contact.is_in_step();
    stops_both_ways_ = stops_both_ways;
    if (is_first) {
        counted_ = contact.clock().used();
        doubt_ = contact.was_long_apart() && !stops_both_ways ? Duration{match.time_left[Side::o]}
                                                              : doubt_for_an_outage;
    } else if (!is_together) {
        // An outage costs the clock the silence that it began with.
        if (apart_for_ == Duration{}) {
            doubt_ +=
                std::min<Duration>(doubt_for_an_outage, now_ - std::exchange(parted_at_, now_));
        }
        apart_for_ += passed + Duration{1};
    } else if (!has_moved || !stops_both_ways || now_ - moved_since_ < longest_wire) {
        counted_ += passed;
    }
    if (is_together) {
        // An earlier release goes on charging a guest whom it hears.
        doubt_ += stops_both_ways ? Duration{} : apart_for_;
        apart_for_ = {};
    }
    if (std::exchange(moved_at_, match.moved_at).value_or(match.moved_at) != match.moved_at) {
        counted_ = {};
    }
    // What comes after an outage may have happened during it, but not before a move that is new.
    if (!std::exchange(has_moved_, has_moved) && has_moved) {
        doubt_before_move_ = std::exchange(doubt_, {});
        moved_since_ = now_;
    } else if (!has_moved) {
        doubt_before_move_ = {};
    }
    turn_ = match.on_the_clock();
}

FairTime OwnMeasure::fair_time() const {
    const Duration doubt = doubt_for_a_move + doubt_before_move_ + doubt_ +
                           (stops_both_ways_ ? Duration{} : apart_for_);
    // An earlier release does not always say when its clock has gone back.
    const Duration surely_counted = stops_both_ways_ ? counted_ : counted_ / 2;
    return {
        std::chrono::floor<Milliseconds>(
            turn_ == Side::x ? surely_counted - std::min<Duration>(doubt, Absence::time_to_claim)
                             : Duration{}),
        std::chrono::ceil<Milliseconds>((turn_ == Side::o ? counted_ : Duration{}) + doubt)};
}

}  // namespace noughts
