#include "client/app/choices.hpp"

#include "common/rules/setting_list.hpp"

namespace noughts::app {
namespace {

Options filled_in(Options options, const Preferences& preferences) {
    const bool hosts = options.opening == Opening::host || options.opening == Opening::host_here;
    if (options.is_interactive && !options.chooses_game && !hosts) {
        options.settings = preferences.settings;
        options.players.level = preferences.level;
    }
    options.settings.mnk = options.settings.mnk.clamped();
    if (options.relay.empty()) {
        options.relay = preferences.relay;
    }
    return options;
}

}  // namespace

Choices::Choices(const Options& options, Files& files)
    : file_(files), options_(filled_in(options, file_.current())) {
    if (options_.name && options_.is_interactive) {
        change([this](Preferences& kept) { kept.profile.name = *options_.name; });
    }
}

Profile Choices::profile() const {
    const Profile& stored = preferences().profile;
    return {options_.name.value_or(stored.name),
            options_.allows_watchers.value_or(stored.allows_watchers)};
}

command::NewGame Choices::next_game(const TableView& table) const {
    const Settings& in_force = table.match.settings;
    command::NewGame next{in_force, table.players};
    if (!options_.is_interactive) {
        return next;
    }
    for_each_setting(
        [&](const Setting& setting, auto& offered, const auto& preferred) {
            offered = setting.applies_to(in_force.game) ? offered : preferred;
        },
        next.settings, preferences().settings);
    if (table.players.computer == ComputerSides::none) {
        next.players.level = options_.chooses_level ? options_.players.level : preferences().level;
    }
    return next;
}

void Choices::remember(const command::NewGame& game) {
    options_.chooses_level = options_.chooses_level && !game.chose_every_option;
    change([&game](Preferences& kept) {
        // An option that was never shown, and has its default, is nobody's choice.
        const auto keep = [&game](auto& stored, const auto& used, const auto& usual) {
            stored = game.chose_every_option || used != usual ? used : stored;
        };
        const Settings defaults;
        for_each_setting([&](const Setting& /*setting*/, auto&... values) { keep(values...); },
                         kept.settings, game.settings, defaults);
        kept.settings.game = game.settings.game;
        keep(kept.level, game.players.level, Players{}.level);
    });
}

void Choices::set_relay(const std::string& relay) {
    options_.name_relay(relay);
    change([&relay](Preferences& kept) { kept.relay = relay; });
}

void Choices::set_profile(const Profile& chosen) {
    // A flag for one run is not made a preference by a change of name.
    const bool changes_watchers = chosen.allows_watchers != profile().allows_watchers;
    options_.name = chosen.name;
    options_.allows_watchers = chosen.allows_watchers;
    change([&](Preferences& kept) {
        kept.profile = {chosen.name,
                        changes_watchers ? chosen.allows_watchers : kept.profile.allows_watchers};
    });
}

void Choices::set_level(Level level) {
    options_.chooses_level = true;
    options_.players.level = level;
}

void Choices::note_page_of(const TableView& table) {
    const auto& room = table.room;
    if (!options_.page.empty() || !options_.is_interactive || !room || !room->invite_is_link ||
        room->reach != Reach::anyone) {
        return;
    }
    if (const std::string address = room->invite.substr(0, room->invite.find('?'));
        address != page()) {
        change([&address](Preferences& kept) { kept.page = address; });
    }
}

}  // namespace noughts::app
