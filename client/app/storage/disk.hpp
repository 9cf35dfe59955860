#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "client/platform/files.hpp"
#include "common/base/json.hpp"

namespace noughts::app {

using platform::Path;

// Reads and writes the game's own files. Trouble becomes a warning, and never stops play.
class Disk {
public:
    // Empty if the file is absent or cannot be read. One that `parse` refuses is set aside.
    template <class T>
    std::optional<T> load(const Path& path, Result<T> (*parse)(std::string_view)) {
        const auto text = read(path);
        if (!text) {
            return std::nullopt;
        }
        auto parsed = parse(*text);
        if (!parsed) {
            set_aside(path, parsed.error());
            return std::nullopt;
        }
        return *std::move(parsed);
    }

    // Makes the folder if it is missing.
    bool store(const Path& path, std::string_view content, platform::Readers readers);

    // Warns once for a run of failures in one folder.
    bool note_write(const Path& path, const Result<>& result);

    // The JSON files in `folder`, newest first.
    static std::vector<Path> list(const Path& folder);

    std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

private:
    std::optional<std::string> read(const Path& path);
    void set_aside(const Path& path, const Error& fault);

    std::vector<std::string> warnings_;
    std::set<Path> failing_folders_;
    // Files that could be neither read nor set aside, and so must not be replaced.
    std::set<Path> untouchable_;
};

}  // namespace noughts::app
