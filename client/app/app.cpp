#include "client/app/app.hpp"

#include <system_error>

#include "client/app/opening.hpp"
#include "common/base/overloaded.hpp"
#include "common/record/notation.hpp"

namespace noughts::app {
App::App(const Options& options, Services& services, Instant now)
    : services_(&services),
      files_(services.store()),
      choices_(options, files_),
      archive_(files_, services),
      export_(files_, options.save_file),
      tables_(choices_.options(), services, archive_, now),
      view_{.table = tables_.open().view(), .preferences = choices_.preferences()} {
    tables_.introduce(choices_.profile());
}

Receipt App::start() {
    return conclude(
        plan_opening(choices_.options(), archive_).and_then([this](const OpeningPlan& plan) {
            Attempt<> started = plan.step ? carry_out(*plan.step) : Attempt<>{};
            if (plan.question) {
                questions_.push_back(*plan.question);
            }
            return started;
        }));
}

bool App::tick(Instant now) {
    tables_.tick_departures(now);
    if (view_.stage == Stage::running) {
        tables_.tick(now);
    }
    // The player has said yes already, and the other tab may have gone by now.
    if (const auto* invitation =
            questions_.empty() ? nullptr : std::get_if<question::Invitation>(&questions_.back());
        invitation != nullptr && invitation->is_open_elsewhere) {
        std::ignore = reply(Reply::yes);
    }
    files_.retry_if_due(now);
    refresh();
    return std::exchange(has_changed_, false);
}

Receipt App::perform(const Command& command) {
    // Asking to quit again is taken for a yes.
    const auto* asked = view_.question ? std::get_if<question::Confirm>(&*view_.question) : nullptr;
    const bool insists = asked != nullptr && asked->step == command &&
                         std::holds_alternative<command::Quit>(command);
    const TableView& table = view_.table;
    questions_.clear();
    notices_.clear();
    if (const auto risk = risk_of(command, table);
        risk && choices_.options().is_interactive && !insists) {
        questions_.emplace_back(
            question::Confirm{command, *risk, table.match.started_at, table.room.has_value()});
        return conclude({});
    }
    return conclude(carry_out(command));
}

Receipt App::reply(Reply reply) {
    if (questions_.empty()) {
        return {};
    }
    const Question asked = std::move(questions_.back());
    questions_.pop_back();
    notices_.clear();
    const auto if_yes = [&](const Command& step) {
        return reply == Reply::yes ? carry_out(step) : Attempt<>{};
    };
    return conclude(std::visit(
        Overloaded{
            [&](const question::Confirm& confirm) { return if_yes(confirm.step); },
            [&](const question::Continue& offer) { return reply_to(offer, reply); },
            [&](const question::Invitation& invitation) { return reply_to(invitation, reply); },
            [&](const question::WatchInstead& offer) { return if_yes(offer.step); },
            [&](const question::NoRelay& no_relay) {
                const auto* host = std::get_if<command::Host>(&no_relay.step);
                return if_yes(
                    command::Host{true, host != nullptr ? host->computer : ComputerSides::none});
            }},
        asked));
}

Attempt<> App::reply_to(question::Continue offer, Reply reply) {
    if (reply == Reply::yes) {
        questions_.clear();
        tables_.leave_quietly();
        return tables_.resume({offer.offered().name, offer.relay});
    }
    if (reply == Reply::no) {
        tables_.decline(offer.offered().name);
    } else if (reply == Reply::another && offer.has_another()) {
        ++offer.index;
        questions_.emplace_back(std::move(offer));
    }
    return {};
}

Attempt<> App::reply_to(question::Invitation invitation, Reply reply) {
    if (reply != Reply::yes) {
        return {};
    }
    // The relay would only say that the room is full.
    invitation.is_open_elsewhere = archive_.is_guest_seat_in_use(invitation.room);
    if (invitation.is_open_elsewhere) {
        questions_.emplace_back(invitation);
        return {};
    }
    return carry_out(invitation.step);
}

Attempt<> App::carry_out(const Command& command) {
    Attempt<> done = std::visit(
        Overloaded{[&](const TableCommand& step) { return tables_.open().perform(step); },
                   [&](const command::Host& host) { return tables_.host(host); },
                   [&](const command::Join& join) { return tables_.join(join); },
                   [&](const command::Watch& watch) { return tables_.watch(watch); },
                   [&](const command::KeepRoom& /*keep*/) { return tables_.keep_room(); },
                   [&](const command::Resume& resume) { return tables_.resume(resume); },
                   [&](const command::PlayOn& play_on) { return tables_.play_on(play_on); },
                   [&](const command::Leave& /*leave*/) {
                       tables_.leave();
                       return Attempt<>{};
                   },
                   [&](const command::Quit& /*quit*/) {
                       shut_down(true);
                       return Attempt<>{};
                   }},
        command);
    if (const auto* game = table_command<command::NewGame>(command); game != nullptr && done) {
        choices_.remember(*game);
    }
    if (!done && lacks_relay(done.error()) && choices_.options().is_interactive) {
        questions_.emplace_back(question::NoRelay{command, services_->can_run_relay()});
        return {};
    }
    return done;
}

Receipt App::conclude(Attempt<> attempt) {
    refresh();
    if (!attempt) {
        notify(attempt.error());
    }
    return {std::move(attempt)};
}

void App::notify(Notice notice) {
    notices_.add(std::move(notice));
    refresh();
}

void App::dismiss_notices() {
    notices_.clear();
    refresh();
}

void App::dismiss_warning() {
    view_.hosts_game_differs = false;
    has_changed_ = true;
}

void App::change_preferences(const std::function<void(Preferences&)>& change) {
    choices_.change(change);
    refresh();
}

void App::set_relay(const std::string& relay) {
    choices_.set_relay(relay);
    refresh();
}

Study App::study(const Record& record) {
    if (view_.table.allows.pause && view_.table.activity != Activity::paused) {
        std::ignore = conclude(carry_out(command::Pause{}));
    }
    return {record, *services_};
}

Record App::record() const {
    const TableView& table = view_.table;
    Record record = record_of(table.match, table.room ? Players{} : table.players);
    record.details.own_side = table.own_side;
    return record;
}

Result<Record> App::open(std::string_view text_or_path) {
    const FileId file{Folder::anywhere, std::string{trimmed(text_or_path)}};
    const bool is_file = !file.name.empty() && file.name != "-" && files_.store().has(file);
    const auto text =
        is_file ? files_.store().read(file) : std::optional{std::string{text_or_path}};
    if (!text) {
        return failure(text.error());
    }
    const auto record = read_any(text->value_or(""));
    const auto as_on_table =
        record ? record : read_any(text->value_or(""), view_.table.match.game.setup());
    const bool names_a_file =
        file.name.starts_with('/') || file.name.ends_with(".json") || file.name.ends_with(".txt");
    if (!as_on_table && !is_file && names_a_file) {
        return failure("{}: {}", printable(file.name),
                       std::make_error_code(std::errc::no_such_file_or_directory).message());
    }
    return as_on_table ? as_on_table : record;
}

void App::set_profile(const Profile& chosen) {
    choices_.set_profile(chosen);
    tables_.introduce(chosen);
    refresh();
}

void App::choose_level(Level level) {
    choices_.set_level(level);
    refresh();
}

void App::take_notice(Notice notice, AppView& view) {
    const auto* ended = std::get_if<OnlineGameEnded>(&notice);
    if (ended != nullptr && ended->ending.kind == net::Ending::Kind::room_full &&
        choices_.options().is_interactive) {
        const RoomCode room = ended->ending.room;
        questions_.emplace_back(question::WatchInstead{{ended->ending.relay.invite(room)}, room});
    }
    if (notice == Notice{PeerReport{PeerReport::Kind::game_differs}}) {
        view.hosts_game_differs = true;
    } else {
        notices_.add(std::move(notice));
    }
}

void App::shut_down(bool by_choice) {
    if (view_.stage != Stage::running) {
        return;
    }
    const bool has_seat = view_.table.room && view_.table.room->code && !view_.table.is_watching();
    tables_.close(has_seat && (!by_choice || view_.table.quitting_keeps_seat()));
    files_.retry();
    questions_.clear();
    view_.stage = Stage::closing;
    refresh();
}

void App::refresh() {
    AppView view{.table = tables_.open().view(),
                 .hosts_game_differs = view_.hosts_game_differs,
                 .preferences = choices_.preferences(),
                 .relay = choices_.options().relay,
                 .stage = view_.stage,
                 .profile = choices_.profile(),
                 .can_keep_room = tables_.can_keep_room()};
    if (view.table.room && view.preferences.mutes_chat) {
        std::erase_if(view.table.room->chat,
                      [&view](const ChatLine& line) { return line.side != view.table.own_side; });
    }
    choices_.note_page_of(view.table);
    view.page = choices_.page();
    export_.follow(view.table, tables_.take_unparked());

    notices_.follow(view.table);
    for (Notice& notice : tables_.take_notices()) {
        take_notice(std::move(notice), view);
    }
    for (FileTrouble& trouble : files_.take_troubles()) {
        notices_.add(std::move(trouble));
    }
    view.notices = notices_.current();

    for (Question& asked : std::exchange(questions_, {})) {
        view.question = still_standing(std::move(asked), view.table);
        if (view.question) {
            questions_.push_back(*view.question);
        }
    }
    view.next_game = choices_.next_game(view.table);
    if (view.stage == Stage::closing && !tables_.has_departures()) {
        view.stage = Stage::closed;
    }
    has_changed_ = has_changed_ || view != view_;
    view_ = std::move(view);
}

}  // namespace noughts::app
