#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <sqlite3.h>

// The little of SQLite that the store uses. Every failure throws.
namespace noughts::relay::sqlite {

struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A statement that is running. What was bound to it must outlive it.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement) : statement_(statement, &sqlite3_reset) {}

    void bind(int place, std::int64_t number) {
        sqlite3_bind_int64(statement_.get(), place, number);
    }
    void bind(int place, std::string_view text) {
        sqlite3_bind_text64(statement_.get(), place, text.data(), text.size(), nullptr,
                            SQLITE_UTF8);
    }
    void bind(int place, std::span<const std::uint8_t> bytes) {
        sqlite3_bind_blob64(statement_.get(), place, bytes.data(), bytes.size(), nullptr);
    }

    // False after the last row.
    bool next() {
        const int result = sqlite3_step(statement_.get());
        if (result != SQLITE_ROW && result != SQLITE_DONE) {
            throw Failure{sqlite3_errmsg(sqlite3_db_handle(statement_.get()))};
        }
        return result == SQLITE_ROW;
    }

    std::int64_t number(int column) const { return sqlite3_column_int64(statement_.get(), column); }
    std::string_view text(int column) const {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
    }

private:
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> statement_;
};

class Database {
public:
    explicit Database(const std::string& file) {
        sqlite3* opened = nullptr;
        const int result = sqlite3_open(file.c_str(), &opened);
        database_.reset(opened);
        check(result);
    }

    // Each statement is compiled once.
    template <class... Values>
    Rows query(const std::string& sql, const Values&... values) {
        auto known = statements_.find(sql);
        if (known == statements_.end()) {
            sqlite3_stmt* compiled = nullptr;
            check(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &compiled, nullptr));
            known = statements_.try_emplace(sql, compiled, &sqlite3_finalize).first;
        }
        Rows rows{known->second.get()};
        [[maybe_unused]] int place = 0;
        (rows.bind(++place, values), ...);
        return rows;
    }

    template <class... Values>
    void run(const std::string& sql, const Values&... values) {
        query(sql, values...).next();
    }

    std::string value_of(const std::string& sql) {
        Rows rows = query(sql);
        return rows.next() ? std::string{rows.text(0)} : "";
    }

    // Whatever state a failure has left it in.
    void roll_back() { sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }
    // Otherwise, closing moves what is in the log into the file.
    void leave_untouched(bool untouched) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
        sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, untouched ? 1 : 0,
                          nullptr);
    }

private:
    void check(int result) const {
        if (result != SQLITE_OK) {
            throw Failure{sqlite3_errmsg(database_.get())};
        }
    }

    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> database_{nullptr, &sqlite3_close};
    std::map<std::string, std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>> statements_;
};

}  // namespace noughts::relay::sqlite
