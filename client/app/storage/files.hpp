#pragma once

#include <map>
#include <set>
#include <utility>

#include "client/app/services/store.hpp"
#include "common/base/json.hpp"
#include "common/base/time.hpp"

namespace noughts::app {

struct FileTrouble {
    enum class Kind : std::uint8_t {
        not_saved,
        unreadable,
        set_aside,  // `place` is where it is now
        damaged,
        newer,
        bad_field,
    };

    Kind kind;
    std::string place;
    // In the words of the system or of the parser.
    std::string detail;

    bool operator==(const FileTrouble&) const = default;
};

// The store, made forgiving: trouble is reported and never stops play, and a write that fails is
// tried again until it succeeds.
class Files {
public:
    explicit Files(Store& store) : store_(&store) {}

    Store& store() const { return *store_; }

    // Empty if the file is absent or cannot be read. `parse` throws BadData for a damaged file,
    // which is then set aside. A file from a later Noughts is left alone, and never replaced.
    template <class Parse>
    auto load(const FileId& id, Parse parse) -> std::optional<decltype(parse(std::string{}))> {
        try {
            if (const auto text = read(id)) {
                return parse(*text);
            }
        } catch (const NewerFormat& newer) {
            leave_alone(id, FileTrouble::Kind::newer, newer.what());
        } catch (const BadData& bad) {
            set_aside(id, bad.what());
        }
        return std::nullopt;
    }

    // The same, but it changes nothing and reports nothing.
    template <class Parse>
    auto peek(const FileId& id, Parse parse) const
        -> std::optional<decltype(parse(std::string{}))> {
        try {
            if (const auto text = latest(id).value_or(std::nullopt)) {
                return parse(*text);
            }
            return std::nullopt;
        } catch (const BadData&) {
            return std::nullopt;
        }
    }

    // Those whose names end in .json.
    std::vector<Store::Entry> newest_first(Folder folder) const;

    void save(const FileId& id, std::string content);
    // With no warning if it fails.
    void save_quietly(const FileId& id, std::string content);
    void remove(const FileId& id);
    // Whether the store has the last content that was given.
    bool is_saved(const FileId& id) const { return !unsaved_.contains(id); }
    bool may_write(const FileId& id) const { return !untouchable_.contains(id); }

    void retry();
    void retry_if_due(Instant now);

    void report(FileTrouble trouble) { troubles_.push_back(std::move(trouble)); }
    std::vector<FileTrouble> take_troubles() { return std::exchange(troubles_, {}); }

private:
    Result<std::optional<std::string>> latest(const FileId& id) const;
    std::optional<std::string> read(const FileId& id);
    void leave_alone(const FileId& id, FileTrouble::Kind why, std::string detail);
    void set_aside(const FileId& id, std::string detail);

    Store* store_;
    std::map<FileId, std::string> unsaved_;
    std::set<FileId> untouchable_;
    std::vector<FileTrouble> troubles_;
    Instant retry_at_;
};

}  // namespace noughts::app
