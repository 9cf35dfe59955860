#include "client/app/storage/disk.hpp"

#include <algorithm>

namespace noughts::app {

namespace fs = std::filesystem;

std::optional<std::string> Disk::read(const Path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored) || untouchable_.contains(path)) {
        return std::nullopt;
    }
    auto text = platform::read_file(path, max_json_bytes);
    if (!text) {
        untouchable_.insert(path);
        warnings_.push_back(as_sentence(text.error().message));
        return std::nullopt;
    }
    return *std::move(text);
}

void Disk::set_aside(const Path& path, const Error& fault) {
    std::error_code error;
    Path aside = Path{path}.concat(".damaged");
    for (int number = 2; fs::exists(aside, error); ++number) {
        aside = Path{path}.concat(fmt::format(".damaged-{}", number));
    }
    fs::rename(path, aside, error);
    if (error) {
        untouchable_.insert(path);
    }
    warnings_.push_back(fmt::format("A damaged file was {} {}: {}.",
                                    error ? "left at" : "set aside as",
                                    (error ? path : aside).string(), fault.message));
}

bool Disk::store(const Path& path, std::string_view content, platform::Readers readers) {
    if (untouchable_.contains(path)) {
        return false;
    }
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    return note_write(path, platform::replace_file(path, content, readers));
}

bool Disk::note_write(const Path& path, const Result<>& result) {
    if (result) {
        failing_folders_.erase(path.parent_path());
    } else if (failing_folders_.insert(path.parent_path()).second) {
        warnings_.push_back(
            fmt::format("Not saved, but play goes on: {}.", result.error().message));
    }
    return result.has_value();
}

std::vector<Path> Disk::list(const Path& folder) {
    std::vector<std::pair<fs::file_time_type, Path>> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (std::error_code ignored; entry->path().extension() == ".json") {
            files.emplace_back(entry->last_write_time(ignored), entry->path());
        }
    }
    std::ranges::sort(files, std::greater{});
    std::vector<Path> paths(files.size());
    std::ranges::transform(files, paths.begin(), [](const auto& file) { return file.second; });
    return paths;
}

}  // namespace noughts::app
