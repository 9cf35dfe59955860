#include "client/app/storage/storage.hpp"

#include <algorithm>

#include "client/platform/system.hpp"
#include "common/record/record.hpp"

namespace noughts::app {
namespace {

constexpr std::size_t autosaves_kept = 8;
constexpr std::chrono::hours seat_surely_gone{24};

Path lock_of(Path autosave) {
    return autosave.replace_extension(".lock");
}

void remove_quietly(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

}  // namespace

Storage::Storage(platform::UserFolders folders)
    : folders_(std::move(folders)),
      preferences_(disk_.load(preferences_file(), read_preferences).value_or(Preferences{})),
      autosave_(new_autosave()) {
    retire_old_autosaves();
}

HeldFile Storage::new_autosave() const {
    return {folders_.state / fmt::format("autosave-{:08x}.json", platform::secure_random())};
}

// Retiring keeps the game but not the scores, so those with scores get a second allowance.
void Storage::retire_old_autosaves() {
    const std::vector<Path> autosaves = Disk::list(folders_.state);
    std::size_t with_scores = 0;
    for (std::size_t i = autosaves_kept; i < autosaves.size(); ++i) {
        if (auto old = claim(autosaves[i]);
            old && !old->session.online &&
            (!old->session.has_scores() || ++with_scores > autosaves_kept)) {
            retire(std::move(*old));
        }
    }
}

void Storage::change_preferences(const std::function<void(Preferences&)>& change) {
    const Preferences stored =
        disk_.load(preferences_file(), read_preferences).value_or(preferences_);
    Preferences changed = stored;
    change(changed);
    change(preferences_);
    if (changed != stored) {
        disk_.store(preferences_file(), write_preferences(changed), platform::Readers::anyone);
    }
}

void Storage::forget_autosave() const {
    remove_quietly(autosave_.path);
}

void Storage::save(const Session& session) {
    if (!session.is_worth_keeping()) {
        forget_autosave();
        return;
    }
    if (!autosave_.lock) {
        std::error_code ignored;
        std::filesystem::create_directories(folders_.state, ignored);
        auto lock = platform::FileLock::acquire(lock_of(autosave_.path));
        if (!lock) {
            disk_.note_write(autosave_.path, failure(lock.error()));
            return;
        }
        autosave_.lock = std::move(*lock);
    }
    // It holds the room's key.
    disk_.store(autosave_.path, write_session(session), platform::Readers::owner);
}

std::optional<Autosave> Storage::claim(const Path& path) {
    auto lock = platform::FileLock::acquire(lock_of(path));
    // On a read-only disk there is no lock to be had, and nobody can be writing either.
    if (lock && !*lock) {
        return std::nullopt;
    }
    auto session = disk_.load(path, read_session);
    if (!session) {
        return std::nullopt;
    }
    std::error_code error;
    const auto saved_at = std::filesystem::last_write_time(path, error);
    if (!error && saved_at < std::filesystem::file_time_type::clock::now() - seat_surely_gone) {
        session->give_up_seat();
    }
    return Autosave{std::move(*session), {path, lock ? std::move(*lock) : nullptr}};
}

std::vector<Autosave> Storage::claim_all(const SessionFilter& is_wanted) {
    std::vector<Autosave> claimed;
    std::ptrdiff_t with_opponents = 0;
    for (const Path& path : Disk::list(folders_.state)) {
        if (auto autosave = claim(path);
            autosave && autosave->session.is_worth_keeping() && is_wanted(autosave->session)) {
            const auto place = autosave->session.has_opponent() ? claimed.begin() + with_opponents++
                                                                : claimed.end();
            claimed.insert(place, std::move(*autosave));
        }
    }
    return claimed;
}

std::vector<Session> Storage::saved_sessions(const SessionFilter& is_wanted) {
    std::vector<Session> sessions;
    std::ranges::transform(claim_all(is_wanted), std::back_inserter(sessions), &Autosave::session);
    return sessions;
}

std::optional<Autosave> Storage::find_autosave(const SessionFilter& is_wanted) {
    std::vector<Autosave> claimed = claim_all(is_wanted);
    return claimed.empty() ? std::nullopt : std::optional{std::move(claimed.front())};
}

void Storage::adopt(HeldFile file) {
    forget_autosave();
    autosave_ = std::move(file);
}

HeldFile Storage::put_by() {
    return std::exchange(autosave_, new_autosave());
}

void Storage::retire(Autosave autosave) {
    const auto& match = autosave.session.match;
    if (!match || !match->game.in_progress() || keep_record(match->game)) {
        remove_quietly(autosave.file.path);
    }
}

bool Storage::keep_record(const Game& game) {
    const std::string record = write_record(game);
    // Named by its minute and content, so that a host and a guest on one computer keep one copy.
    const std::string name = fmt::format(
        "{}-{}-{:08x}.json",
        platform::format_time(std::filesystem::file_time_type::clock::now(), "%Y-%m-%d-%H%M"),
        name_of(game.setup().game), std::hash<std::string>{}(record) & 0xFFFFFFFFU);
    return disk_.store(records_folder() / name, record, platform::Readers::anyone);
}

void Storage::export_record(const Path& path, const Game& game) {
    disk_.note_write(path,
                     platform::replace_file(path, write_record(game), platform::Readers::anyone));
}

Result<Game> load_record(const Path& path) {
    return platform::read_file(path, max_json_bytes).and_then([&](const std::string& text) {
        return read_record(text).map_error([&](const Error& error) {
            return Error{fmt::format("{}: {}", path == "-" ? "standard input" : path.string(),
                                     error.message)};
        });
    });
}

}  // namespace noughts::app
