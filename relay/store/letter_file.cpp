#include "relay/store/letter_file.hpp"

#include <algorithm>
#include <filesystem>

namespace noughts::relay {

using control::Seat;

namespace {

constexpr int store_format = 1;
constexpr int application_id = 0x4E474854;  // "NGHT"

template <class T>
T whole(std::optional<T> parsed) {
    if (!parsed) {
        throw sqlite::Failure{"it is damaged: a room has a wrong code or key"};
    }
    return *parsed;
}

Mailbox::Postmark postmark_at(const sqlite::Rows& rows, int column) {
    Mailbox::Postmark postmark{static_cast<std::uint32_t>(rows.number(column))};
    std::ranges::copy(rows.text(column + 1).substr(0, postmark.sender.bytes.size()),
                      postmark.sender.bytes.begin());
    return postmark;
}

}  // namespace

LetterFile::LetterFile(const std::string& file)
    : database_(file),
      epoch_(std::chrono::system_clock::now().time_since_epoch() -
             std::chrono::steady_clock::now().time_since_epoch()) {
    database_.leave_untouched(true);
    // Two relays must not share one file.
    database_.run("PRAGMA locking_mode = EXCLUSIVE");
    if (database_.value_of("SELECT count(*) FROM sqlite_master") == "0" &&
        database_.value_of("PRAGMA user_version") == "0") {
        // It will hold the rooms' keys.
        std::error_code ignored;
        using std::filesystem::perms;
        std::filesystem::permissions(file, perms::owner_read | perms::owner_write, ignored);
        create();
    }
    check();
    database_.run("PRAGMA journal_mode = WAL");
    database_.run("PRAGMA synchronous = FULL");
    database_.run("PRAGMA temp_store = MEMORY");
    database_.leave_untouched(false);
}

// The letters have a table of their own, so that a start need not hold them.
void LetterFile::create() {
    database_.run("BEGIN");
    database_.run(
        "CREATE TABLE rooms (code, key, guest_token, has_guest, left_by, visited_at, host_bytes, "
        "host_address, guest_bytes, guest_address, PRIMARY KEY (code, key)) WITHOUT ROWID");
    database_.run("CREATE TABLE letters (code, key, seat, text, UNIQUE (code, key, seat))");
    database_.run(fmt::format("PRAGMA application_id = {}", application_id));
    database_.run(fmt::format("PRAGMA user_version = {}", store_format));
    database_.run("COMMIT");
}

void LetterFile::check() {
    if (database_.value_of("PRAGMA application_id") != std::to_string(application_id)) {
        throw sqlite::Failure{"it is another program's database"};
    }
    if (const std::string format = database_.value_of("PRAGMA user_version");
        format != std::to_string(store_format)) {
        throw sqlite::Failure{
            fmt::format("it has format {}, from a newer Noughts; this one reads format {}", format,
                        store_format)};
    }
    if (database_.value_of("PRAGMA quick_check(1)") != "ok") {
        throw sqlite::Failure{"it is damaged"};
    }
}

std::vector<Mailbox> LetterFile::mailboxes() {
    std::vector<Mailbox> boxes;
    for (sqlite::Rows rows = database_.query("SELECT * FROM rooms ORDER BY code"); rows.next();) {
        boxes.push_back({.room = whole(RoomCode::parse(rows.text(0))),
                         .key = whole(RoomKey::parse(rows.text(1))),
                         .guest_token = RoomKey::parse(rows.text(2)),
                         .has_guest = rows.number(3) != 0,
                         .left_by = from_name<Seat>(rows.text(4)),
                         .visited_at = Instant{Seconds{rows.number(5)} - epoch_},
                         .postmarks = {{postmark_at(rows, 6), postmark_at(rows, 8)}}});
    }
    return boxes;
}

Letters LetterFile::letters_in(const Mailbox& box) {
    const std::string room = box.room.text();
    const std::string key = box.key.text();
    Letters letters;
    for (sqlite::Rows rows = database_.query(
             "SELECT seat, text FROM letters WHERE code = ? AND key = ?", room, key);
         rows.next();) {
        letters[from_name<Seat>(rows.text(0)).value_or(Seat::host)] = rows.text(1);
    }
    return letters;
}

// Each visit leaves its letter again, and a row that has not changed costs the disk nothing.
void LetterFile::save(const Mailbox& box) {
    const auto& [host, guest] = box.postmarks.values;
    database_.run(
        "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE "
        "SET "
        "(guest_token, has_guest, left_by, visited_at, host_bytes, host_address, guest_bytes, "
        "guest_address) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        box.room.text(), box.key.text(), box.guest_token ? box.guest_token->text() : "",
        std::int64_t{box.has_guest ? 1 : 0}, std::string{box.left_by ? name_of(*box.left_by) : ""},
        std::chrono::floor<Seconds>(box.visited_at.time_since_epoch() + epoch_).count(),
        std::int64_t{host.bytes}, host.sender.bytes, std::int64_t{guest.bytes}, guest.sender.bytes);
}

void LetterFile::save(const Mailbox& box, Seat seat, std::string_view letter) {
    save(box);
    database_.run(
        "INSERT INTO letters VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET text = ?4 WHERE "
        "text IS NOT ?4",
        box.room.text(), box.key.text(), std::string{name_of(seat)}, letter);
}

void LetterFile::erase(const Mailbox& box) {
    for (const char* table : {"rooms", "letters"}) {
        database_.run(fmt::format("DELETE FROM {} WHERE code = ? AND key = ?", table),
                      box.room.text(), box.key.text());
    }
}

bool LetterFile::as_one_change(const std::function<void()>& change) {
    try {
        database_.run("BEGIN");
        change();
        database_.run("COMMIT");
        return true;
    } catch (const sqlite::Failure&) {
        database_.roll_back();
        return false;
    }
}

}  // namespace noughts::relay
