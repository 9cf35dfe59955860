#pragma once

#include <cstdint>
#include <string_view>

#include "common/rules/settings.hpp"

namespace noughts {

// What code that treats all the fields of `Settings` alike needs to know of one.
struct Setting {
    enum class Scope : std::uint8_t { every_game, grid_games, mnk };
    // Release 1.0 knew none of those that are `omitted_if_usual`.
    enum class InFiles : std::uint8_t { required, optional, omitted_if_usual };

    std::string_view name;
    Scope scope = Scope::every_game;
    InFiles in_files = InFiles::required;
    // Of a number.
    Range range{};

    bool applies_to(GameKind game) const {
        return scope == Scope::every_game ||
               (scope == Scope::mnk ? game == GameKind::mnk : !is_nested(game));
    }
};

// Calls `visit(setting, field...)` for each field, with that field of each of `all`.
template <class Visit, class... All>
void for_each_setting(Visit visit, All&... all) {
    using enum Setting::Scope;
    using enum Setting::InFiles;
    visit(Setting{"game"}, all.game...);
    visit(Setting{"mnk", mnk}, all.mnk...);
    visit(Setting{"arrows", grid_games, required, arrows_range}, all.arrows...);
    visit(Setting{"arrows_end_turn", grid_games, optional}, all.arrows_end_turn...);
    visit(Setting{"stars", grid_games}, all.stars...);
    visit(Setting{"starter"}, all.starter...);
    visit(Setting{"clock", every_game, omitted_if_usual}, all.clock...);
    visit(Setting{"first_to", every_game, omitted_if_usual, first_to_range}, all.first_to...);
}

// Whether they differ only in options that their game does not use.
inline bool play_alike(const Settings& one, const Settings& other) {
    bool are_alike = true;
    for_each_setting(
        [&](const Setting& setting, const auto& ours, const auto& theirs) {
            are_alike = are_alike && (ours == theirs || !setting.applies_to(one.game));
        },
        one, other);
    return are_alike;
}

}  // namespace noughts
