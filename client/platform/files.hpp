#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "common/base/result.hpp"

namespace noughts::platform {

using Path = std::filesystem::path;

struct UserFolders {
    Path config;  // preferences
    Path state;   // autosaves
    Path data;    // finished games
};

UserFolders user_folders();
Path home_folder();

tl::unexpected<Error> cannot(std::string_view verb, const Path& path, std::error_code error);

// None if it cannot be read.
std::vector<Path> files_in(const Path& folder);

// Stops one byte past `max_bytes`, so that an endless input is refused too. "-" is standard input.
Result<std::string> read_file(const Path& path, std::size_t max_bytes);

enum class Readers : std::uint8_t { owner, anyone };

// After a crash or a full disk, the file has its old content or the new, and never a part.
Result<> replace_file(const Path& path, std::string_view content, Readers readers);

// With any parents that are missing, for the owner alone, as the XDG specification asks.
void make_private_folder(const Path& folder);

// These remove what killed programs left behind: all the drafts and locks in a folder of the
// game's own, or the drafts of one file.
void clear_leftovers(const Path& folder);
void clear_drafts_of(const Path& path);

// Held by one process at a time, and let go by the system when that process dies.
class FileLock {
public:
    // Null if another process holds it.
    static Result<std::unique_ptr<FileLock>> acquire(const Path& path);

    FileLock(int descriptor, Path path) : descriptor_(descriptor), path_(std::move(path)) {}
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
    Path path_;
};

}  // namespace noughts::platform
