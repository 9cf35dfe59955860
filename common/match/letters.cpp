#include "common/match/letters.hpp"

#include <algorithm>
#include <tuple>

namespace noughts {
namespace {

// Empty for a rematch, whose stars are the host's to lay.
std::optional<Event> event_for(const Intent& intent, const Match& match) {
    if (const auto* play = std::get_if<action::Play>(&intent.action)) {
        return event::Moved{play->move, intent.used};
    }
    if (const auto* ask = std::get_if<action::Ask>(&intent.action)) {
        return event::Asked{{Side::o, ask->favour}};
    }
    if (intent.action == Action{action::Answer{false}}) {
        return event::Declined{};
    }
    switch (match.request->favour) {
        case Favour::draw: return event::Moved{Move::agreed_draw()};
        case Favour::takeback: return event::TookBack{*match.game.before_last_move_of(Side::x)};
        case Favour::rematch: break;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Intent> as_it_stands(Intent intent, const Match& match, Taken taken) {
    const EventNumber made_after = intent.after;
    if (intent.serial != 0) {
        intent.after = std::max(intent.after, std::min(taken.at, match.number));
        const auto* ask = std::get_if<action::Ask>(&intent.action);
        if (ask != nullptr && intent.after >= match.moved_at && intent.after <= match.number) {
            // Two like requests that cross are an agreement. Two takebacks are not alike.
            if (match.request == Request{Side::x, ask->favour} && ask->favour != Favour::takeback) {
                intent.action = action::Answer{true};
            } else if (match.request) {
                return std::nullopt;
            }
            intent.after = match.number;
        }
    }
    // It was made for what an earlier intent would have led to, and that did not happen.
    const bool is_overtaken = intent.after != made_after && match.objection(Side::o, intent.action);
    return match.is_current(intent) && !is_overtaken ? std::optional{intent} : std::nullopt;
}

Foresight foresee(Match match, std::span<const Intent> intents) {
    bool awaits_new_game = false;
    for (const Intent& intent : intents) {
        if (match.objection(Side::o, intent.action)) {
            continue;
        }
        if (const auto event = event_for(intent, match)) {
            std::ignore = match.apply(*event);
        } else {
            awaits_new_game = true;
            match.request->asker = Side::o;
        }
    }
    const bool is_whole = !awaits_new_game && !match.position().awaits_roll();
    return {std::move(match), is_whole};
}

}  // namespace noughts
