#pragma once

#include <vector>

#include "client/app/choices.hpp"
#include "client/app/notices.hpp"
#include "client/app/options.hpp"
#include "client/app/question.hpp"
#include "client/app/storage/preferences.hpp"
#include "client/app/storage/record_export.hpp"
#include "client/app/study/study.hpp"
#include "client/app/tables/tables.hpp"

namespace noughts::app {

enum class Stage : std::uint8_t {
    running,
    closing,  // the relay has yet to hear that the player has left
    closed,
};

// All that a front end shows.
struct AppView {
    TableView table;
    std::optional<Question> question;
    std::vector<Notice> notices;
    // A warning, which stays until it is dismissed.
    bool hosts_game_differs = false;
    Preferences preferences;
    // What to offer for a new game.
    command::NewGame next_game;
    // From the command line, or else as it was last set.
    std::string relay;
    Stage stage = Stage::running;
    Profile profile;
    // Whether the room that a guest has just left can be opened for the next.
    bool can_keep_room = false;
    // The address of a browser game, for links. Empty if none is known.
    std::string page;

    bool operator==(const AppView&) const = default;
};

// How a command went. It is safe to ignore, since a refusal is also a notice.
struct Receipt : Attempt<> {};

// What a front end drives: commands and the time go in, and a view comes out. It does no I/O but
// through its services, and no call waits.
class App {
public:
    App(const Options& options, Services& services, Instant now);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() = default;

    // Hosts, joins or offers a saved game, as the options say.
    Receipt start();

    // Moves the network, the computer and saving along. True if the view has changed since the
    // last tick.
    bool tick(Instant now);
    const AppView& view() const { return view_; }

    // A command with something at stake becomes a question.
    Receipt perform(const Command& command);
    Receipt reply(Reply reply);

    void notify(Notice notice);
    void dismiss_notices();
    void dismiss_warning();

    void change_preferences(const std::function<void(Preferences&)>& change);
    void set_relay(const std::string& relay);
    void set_profile(const Profile& chosen);
    // For the next game against the computer.
    void choose_level(Level level);

    // Quits with no question. A player who did not choose to go keeps their seat.
    void shut_down(bool by_choice);

    Archive& archive() { return archive_; }
    // It pauses an offline clock, so that the game in progress is not lost meanwhile.
    Study study(const Record& record);
    // The game on the table.
    Record record() const;
    // A game in any notation, or in the file of that name. A bare list of moves is Ultimate if it
    // can be, and otherwise the game on the table.
    Result<Record> open(std::string_view text_or_path);

private:
    Attempt<> carry_out(const Command& command);
    Attempt<> reply_to(question::Continue offer, Reply reply);
    Receipt conclude(Attempt<> attempt);
    Attempt<> reply_to(question::Invitation invitation, Reply reply);
    void take_notice(Notice notice, AppView& view);
    void refresh();

    Services* services_;
    Files files_;
    Choices choices_;
    Archive archive_;
    RecordExport export_;
    Tables tables_;
    Notices notices_;
    // The last is the one being asked.
    std::vector<Question> questions_;
    AppView view_;
    bool has_changed_ = true;
};

}  // namespace noughts::app
