#include "client/platform/files.hpp"

namespace noughts::platform {

tl::unexpected<Error> cannot(std::string_view verb, const Path& path, std::error_code error) {
    return failure("cannot {} {}: {}", verb, path.string(), error.message());
}

std::vector<Path> files_in(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error};
         !error && entry != std::filesystem::directory_iterator{}; entry.increment(error)) {
        paths.push_back(entry->path());
    }
    return paths;
}

}  // namespace noughts::platform
