#include "common/match/consent.hpp"

#include <algorithm>

namespace noughts {
namespace {

int shared_length(const Game& one, const Game& other) {
    return static_cast<int>(std::ranges::mismatch(one.moves(), other.moves()).in1 -
                            one.moves().begin());
}

}  // namespace

Result<> Consent::check(const Event& event) const {
    if (const auto* took_back = std::get_if<event::TookBack>(&event);
        took_back != nullptr && took_back->length != agreed_takeback()) {
        return failure("you did not agree to that takeback");
    }
    if (const auto* asked = std::get_if<event::Asked>(&event);
        asked != nullptr && asked->request.asker == Side::o &&
        !wants(action::Ask{asked->request.favour})) {
        return failure("you did not ask for a {}", name_of(asked->request.favour));
    }
    // A move that is illegal anyway is left for the rules to explain.
    if (const auto* moved = std::get_if<event::Moved>(&event);
        moved != nullptr && known_->check(Side::o, action::Play{moved->move}) &&
        !wants(action::Play{moved->move})) {
        return failure("you did not play {}", to_string(moved->move));
    }
    return {};
}

bool Consent::covers(const Match& later) const {
    // Without the guest's help, X can win only the game in progress.
    if (later.scores[Outcome::x_wins] > known_->scores[Outcome::x_wins] + 1) {
        return false;
    }
    if (later.started_at != known_->started_at) {
        return !later.game.before_last_move_of(Side::o);
    }
    const int kept = shared_length(known_->game, later.game);
    if (later.game.setup() != known_->game.setup() ||
        kept < agreed_takeback().value_or(known_->game.length())) {
        return false;
    }
    // The guest's only new move can be the pending one.
    const auto last = later.game.before_last_move_of(Side::o);
    return last < kept || (wants(action::Play{later.game.moves()[*last]}) &&
                           later.game.up_to(*last).before_last_move_of(Side::o) < kept);
}

std::optional<int> Consent::agreed_takeback() const {
    if (wants(action::Ask{Favour::takeback}) ||
        known_->request == Request{Side::o, Favour::takeback}) {
        return known_->game.before_last_move_of(Side::o);
    }
    if (wants(action::Answer{true}) && known_->request == Request{Side::x, Favour::takeback}) {
        return known_->game.before_last_move_of(Side::x);
    }
    return std::nullopt;
}

}  // namespace noughts
