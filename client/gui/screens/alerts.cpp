#include "client/gui/screens/alerts.hpp"

#include <utility>

#include "client/text/result.hpp"

namespace noughts::gui {
namespace {

Sound sound_of(text::Mood mood) {
    switch (mood) {
        case text::Mood::won: return Sound::win;
        case text::Mood::lost: return Sound::loss;
        case text::Mood::drawn: return Sound::draw;
        case text::Mood::won_match: break;
    }
    return Sound::match_won;
}

}  // namespace

void Alerts::follow(const Motion::Step* step) {
    const app::TableView& table = context_->table();
    const bool has_come = !std::exchange(has_met_, table.has_opponent()) && has_met_;
    const bool is_opponents =
        step != nullptr && table.own_side && step->before.turn() != table.own_side;
    if (step != nullptr) {
        play(table.position().is_over() ? sound_of(text::result_of(table).mood)
                                        : sound_of(*step, table.position(), table.own_side));
    } else if (has_come) {
        play(Sound::your_turn);
    }
    if (is_opponents || (has_come && table.own_side)) {
        vibrate(Milliseconds{30});
    }
    if (has_come || (has_met_ && is_opponents)) {
        context_->device.ask_for_attention();
    }
    follow_clock();
    follow_chat();
}

void Alerts::follow_clock() {
    const app::TableView& table = context_->table();
    const auto hurried = table.clock ? table.clock->running : std::nullopt;
    const bool is_low = hurried && table.clock->is_low[*hurried] && !table.is_watching() &&
                        table.own_side.value_or(*hurried) == hurried;
    if (is_low &&
        std::exchange(warned_in_[*hurried], table.match.started_at) != table.match.started_at) {
        play(Sound::low_time);
        vibrate(Milliseconds{200});
    }
}

void Alerts::follow_chat() {
    const app::TableView& table = context_->table();
    const auto line = table.room && !table.room->chat.empty()
                          ? std::optional{table.room->chat.back()}
                          : std::nullopt;
    if (std::exchange(last_line_, line) != line && line && line->side != table.own_side) {
        play(Sound::chat);
    }
}

void Alerts::play(Sound sound) const {
    if (context_->view().preferences.sound) {
        context_->device.play(sound);
    }
}

void Alerts::vibrate(Milliseconds time) const {
    if (context_->view().preferences.vibration) {
        context_->device.vibrate(time);
    }
}

}  // namespace noughts::gui
