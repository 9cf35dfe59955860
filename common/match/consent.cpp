#include "common/match/consent.hpp"

#include "common/base/overloaded.hpp"

namespace noughts {

Result<> Consent::check(const Event& event) const {
    return std::visit(Overloaded{[this](const event::Moved& moved) { return check_move(moved); },
                                 [this](const event::TookBack& took_back) -> Result<> {
                                     if (took_back.length != agreed_takeback()) {
                                         return failure("you did not agree to that takeback");
                                     }
                                     return check_time(took_back.used);
                                 },
                                 [this](const event::Asked& asked) -> Result<> {
                                     const auto [asker, favour] = asked.request;
                                     if (asker == Side::o && !wants(action::Ask{favour})) {
                                         return failure("you did not ask for a {}",
                                                        name_of(favour));
                                     }
                                     return {};
                                 },
                                 [this](const event::Started& started) -> Result<> {
                                     // One that is illegal anyway is left for the rules to explain.
                                     if (terms_.forfeits && known_->is_binding() &&
                                         fits(started.setup, started.settings)) {
                                         return failure("the game in progress was not forfeited");
                                     }
                                     return {};
                                 },
                                 [](const auto& /*hosts_own*/) { return Result<>{}; }},
                      event);
}

Result<> Consent::check_move(const event::Moved& moved) const {
    const Move move = moved.move;
    if (move.is_ending() && !move.is_resignation()) {
        if (!allows_ending(move)) {
            return failure("{} cannot end this game", to_string(move));
        }
    } else if (known_->check(Side::o, action::Play{move}) && !wants(action::Play{move})) {
        return failure("you did not play {}", to_string(move));
    }
    if (move == Move::end_by(Termination::timeout, Side::o)) {
        return check_time(known_->time_left[Side::o]);
    }
    // The clocks no longer matter.
    return move.is_ending() ? Result<>{} : check_time(moved.used);
}

Result<> Consent::check_time(Milliseconds used) const {
    return terms_.time.allows(*known_, used) ? Result<>{}
                                             : failure("its clock does not agree with yours");
}

bool Consent::allows_ending(Move ending) const {
    if (ending.termination() == Termination::agreement) {
        return known_->request == Request{Side::o, Favour::draw} ||
               wants(action::Ask{Favour::draw}) ||
               (known_->request == Request{Side::x, Favour::draw} && wants(action::Answer{true}));
    }
    return ending.termination() != Termination::timeout || known_->on_the_clock() == ending.loser();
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
