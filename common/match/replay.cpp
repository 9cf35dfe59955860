// A snapshot is checked as the events that would lead to it.

#include <algorithm>

#include "common/match/consent.hpp"

namespace noughts {
namespace {

// Whether the game can come to `outcome` with no further move by O.
bool can_end_without_guest(const Position& position, Outcome outcome) {
    if (position.is_over()) {
        return position.outcome() == outcome;
    }
    if (!position.awaits_roll() && position.turn() != Side::x) {
        return false;
    }
    // Arrows that keep the turn give too many ways to try.
    const GridPosition* grid = position.grid();
    if (grid != nullptr && !grid->arrows_end_turn() && grid->arrows(Side::x) > 0) {
        return true;
    }
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        return can_end_without_guest(*position.after(move), outcome);
    });
}

Scores only(std::optional<Outcome> outcome) {
    Scores scores;
    if (outcome) {
        scores[*outcome] = 1;
    }
    return scores;
}

// The host may start and resign any number of games.
bool is_more_only_for_guest(const Scores& from, const Scores& to) {
    return to[Outcome::x_wins] == from[Outcome::x_wins] &&
           to[Outcome::draw] == from[Outcome::draw] && to[Outcome::o_wins] >= from[Outcome::o_wins];
}

}  // namespace

class Consent::Replay {
public:
    Replay(const Consent& consent, const Match& from)
        : consent_(consent),
          match_(from),
          is_new_game_(from.started_at != consent.known_->started_at),
          was_over_(from.position().is_over()) {}

    bool reaches(const Match& later) {
        const auto& moves = later.game.moves();
        if (later.game.setup() != match_.game.setup() || later.settings != match_.settings ||
            later.game.up_to(match_.game.length()) != match_.game) {
            return false;
        }
        for (std::size_t i = match_.game.moves().size(); i < moves.size(); ++i) {
            if (!apply(event::Moved{moves[i],
                                    i < later.times.size() ? later.times[i] : Milliseconds{}})) {
                return false;
            }
        }
        if (later.request != match_.request &&
            ((match_.request && !apply(event::Declined{})) ||
             (later.request && !apply(event::Asked{*later.request})))) {
            return false;
        }
        // The host may have reset the scores, before the game ended or after.
        return (is_new_game_ || later.scores == match_.scores || later.scores == Scores{} ||
                (!was_over_ && later.scores == only(later.position().outcome()))) &&
               has_clocks_of(later);
    }

    // The time that a takeback took is in no snapshot, so any that is fair will do.
    bool take_back(int length) {
        leeway_[Side::o] = match_.increments_since(length, Side::o) +
                           std::min(consent_.terms_.time.guests_most, match_.time_left[Side::o]);
        leeway_[Side::x] = Milliseconds::max();
        consent_.terms_.time.hosts_least = {};
        has_taken_back_ = true;
        return apply(event::TookBack{length});
    }

private:
    bool apply(const Event& event) {
        consent_.known_ = &match_;
        // The host reads the guest's intents in order, and any may come to nothing.
        for (auto& following = consent_.terms_.following;
             !consent_.check(event) && !following.empty(); following.erase(following.begin())) {
            consent_.pending_ = following.front();
        }
        const auto* moved = std::get_if<event::Moved>(&event);
        const bool is_guests = moved != nullptr && consent_.wants(action::Play{moved->move}) &&
                               !match_.objection(Side::o, action::Play{moved->move});
        const bool is_hosts_turn = moved != nullptr && match_.on_the_clock() == Side::x;
        if (!consent_.check(event) || !match_.apply(event)) {
            return false;
        }
        consent_.pending_ = is_guests ? std::nullopt : consent_.pending_;
        if (is_hosts_turn) {
            consent_.terms_.time.hosts_least = {};
        }
        return true;
    }

    bool has_clocks_of(const Match& later) const {
        // The host may have had one more turn, which went with the takeback.
        const Milliseconds gain = has_taken_back_ && later.settings.clock
                                      ? later.settings.clock->increment
                                      : Milliseconds{};
        return later.times == match_.times && std::ranges::all_of(both_sides, [&](Side side) {
                   const Milliseconds lost = match_.time_left[side] - later.time_left[side];
                   return lost <= leeway_[side] && -lost <= gain;
               });
    }

    Consent consent_;
    Match match_;
    bool is_new_game_;
    bool was_over_;
    PerSide<Milliseconds> leeway_;
    bool has_taken_back_ = false;
};

bool Consent::covers(const Match& later) const {
    if (later.started_at != known_->started_at) {
        return covers_new_game(later);
    }
    const auto length = agreed_takeback();
    Replay undone{*this, *known_};
    return Replay{*this, *known_}.reaches(later) ||
           (length && undone.take_back(*length) && undone.reaches(later));
}

// A snapshot has nothing of the games before its own, but their scores.
bool Consent::covers_new_game(const Match& later) const {
    Match begun = *known_;
    if (!begun.apply(event::Started{later.settings, later.game.setup()}) ||
        !Replay{Consent{*known_, std::nullopt, may_be_claimed_, {terms_.time}}, begun}.reaches(
            later)) {
        return false;
    }
    Scores before = later.scores;
    if (const auto outcome = later.position().outcome(); outcome && later.game_counted) {
        --before[*outcome];
    }
    const auto follows = [&](std::optional<Outcome> outcome) {
        Match ended = *known_;
        if (outcome) {
            ++ended.scores[*outcome];
        }
        const bool begins_match =
            ended.winner() || later.settings.first_to != ended.settings.first_to;
        // An ending and a reset are each an event.
        const int spare_events =
            later.number - known_->number - later.game.length() - (outcome ? 2 : 1);
        const bool may_be_reset = !terms_.forfeits || spare_events > 0;
        return could_have_ended_in(outcome) &&
               (is_more_only_for_guest(begins_match ? Scores{} : ended.scores, before) ||
                (may_be_reset && (is_more_only_for_guest({}, before) ||
                                  is_more_only_for_guest(only(outcome), before))));
    };
    return follows(std::nullopt) || std::ranges::any_of(values_of<Outcome>(), follows);
}

// With no outcome: whether it could have been replaced as it was.
bool Consent::could_have_ended_in(std::optional<Outcome> outcome) const {
    const Position& known = known_->position();
    if (!outcome) {
        const auto length = agreed_takeback();
        return !terms_.forfeits || !known_->is_binding() ||
               (length && !known_->game.up_to(*length).have_both_played());
    }
    if (known.is_over() || terms_.shows_endings) {
        return false;
    }
    if (outcome == Outcome::o_wins ||
        (outcome == Outcome::draw && allows_ending(Move::agreed_draw())) ||
        (outcome == Outcome::x_wins && may_be_claimed_)) {
        return true;
    }
    std::vector<Position> starts{known};
    if (const auto length = agreed_takeback()) {
        starts.push_back(known_->game.up_to(*length).position());
    }
    if (const auto* play = pending_ ? std::get_if<action::Play>(&pending_->action) : nullptr) {
        starts.push_back(known.after(play->move).value_or(known));
    }
    return std::ranges::any_of(starts, [outcome](const Position& start) {
        return can_end_without_guest(start, *outcome);
    });
}

}  // namespace noughts
