#include "client/platform/drafts.hpp"

#include "client/platform/system.hpp"

namespace noughts::platform {
namespace {

bool is_draft(const Path& path) {
    const std::string tag = path.stem().extension().string();
    return path.extension() == ".tmp" && tag.size() == std::size(".01234567") - 1 &&
           tag.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

// Letting go of a lock removes its file.
void remove_unless_held(const Path& path) {
    std::ignore = FileLock::acquire(path);
}

}  // namespace

Path new_draft_of(const Path& target) {
    return Path{target}.concat(fmt::format(".{:08x}.tmp", secure_random()));
}

void clear_leftovers(const Path& folder) {
    for (const Path& path : files_in(folder)) {
        if (path.extension() == ".lock" || is_draft(path)) {
            remove_unless_held(path);
        }
    }
}

void clear_drafts_of(const Path& path) {
    std::error_code ignored;
    const Path target = weakly_canonical(absolute(path, ignored), ignored);
    for (const Path& other : files_in(target.parent_path())) {
        if (is_draft(other) && other.stem().stem() == target.filename()) {
            remove_unless_held(other);
        }
    }
}

}  // namespace noughts::platform
