#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"

namespace noughts::app {

using WallTime = std::chrono::system_clock::time_point;

enum class Folder : std::uint8_t {
    preferences,
    autosaves,  // they hold room keys, and are for the player's eyes only
    records,
    scores,
    places,
    anywhere,  // the name is a path that the player gave
};

struct FileId {
    Folder folder;
    std::string name;

    auto operator<=>(const FileId&) const = default;
};

// Where files are kept between runs. An error is in the system's own words.
class Store {
public:
    struct Entry {
        FileId id;
        WallTime written_at;
    };

    // Let go when it is destroyed, or its program dies.
    class Lock {
    public:
        virtual ~Lock() = default;
    };

    virtual ~Store() = default;

    // Empty if there is no such file.
    virtual Result<std::optional<std::string>> read(const FileId& id) = 0;
    // Whatever happens, the file then has its old content or the new, and never a part.
    virtual Result<> write(const FileId& id, std::string_view content) = 0;
    virtual Result<> rename(const FileId& from, const FileId& to) = 0;
    virtual void remove(const FileId& id) = 0;
    virtual bool has(const FileId& id) = 0;
    // In any order.
    virtual std::vector<Entry> list(Folder folder) = 0;

    // Null if someone else holds it.
    virtual Result<std::unique_ptr<Lock>> lock(const FileId& id) = 0;
    // Whether its last holder may be about to come back for it, as a tab that is reloading is.
    virtual bool was_just_let_go(const FileId& /*id*/) { return false; }

    // How to name the file to a person. With no name, its folder.
    virtual std::string locate(const FileId& id) const = 0;
};

}  // namespace noughts::app
