#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/app/place/command.hpp"
#include "client/app/place/place.hpp"
#include "client/app/study/analyst.hpp"
#include "client/app/study/game_list.hpp"
#include "client/app/tables/table_view.hpp"

namespace noughts::app {

// Owns the place, and keeps its screens supplied with analysis and with the list of games.
class Navigator {
public:
    Navigator(Services& services, Archive& archive, bool analyses_unasked)
        : services_(&services), archive_(&archive), analyses_unasked_(analyses_unasked) {}

    const Place& place() const { return place_; }
    // Null unless the list is open. It is shared, as it may hold thousands of games.
    const std::shared_ptr<const GameList>& games() const { return games_; }

    Attempt<> perform(const PlaceCommand& command, const TableView& table);
    void go_to(Place place, const TableView& table);
    // A code may prove wrong after its dialog has closed, and is then there to be put right.
    void note_typed_code();
    void offer_code_again();
    void close_dialog() { place_.close_dialog(); }
    // Another tab or window may have changed the games.
    void forget_games() { games_.reset(); }

    // Closes the screens whose reason has gone, and moves the work for the others along.
    void follow(const TableView& table);

private:
    void open(Screen screen);
    Attempt<> open_record(const std::string& name);
    Attempt<> revise(const Screen& screen);
    Attempt<> finish_position();
    Attempt<> on_study(const std::function<Attempt<>(Study&)>& step);
    void close_stale_screens(const TableView& table);

    Services* services_;
    Archive* archive_;
    bool analyses_unasked_;
    Place place_;
    std::optional<screen::Online> typed_code_;
    // The game that is looked back on.
    std::optional<Game> game_;
    std::optional<Analyst> analyst_;
    std::shared_ptr<const GameList> games_;
};

}  // namespace noughts::app
