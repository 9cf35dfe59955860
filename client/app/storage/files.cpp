#include "client/app/storage/files.hpp"

#include <algorithm>
#include <tuple>

namespace noughts::app {
namespace {

constexpr Seconds time_between_tries{1};

}  // namespace

void Files::save(const FileId& id, std::string content) {
    if (untouchable_.contains(id)) {
        return;
    }
    const Result<> written = store_->write(id, content);
    if (written) {
        unsaved_.erase(id);
        return;
    }
    const bool is_known = std::ranges::any_of(
        unsaved_, [&id](const auto& file) { return file.first.folder == id.folder; });
    if (!is_known) {
        report({FileTrouble::Kind::not_saved, store_->locate(id), written.error().message});
    }
    unsaved_[id] = std::move(content);
}

void Files::save_quietly(const FileId& id, std::string content) {
    const std::size_t known = troubles_.size();
    save(id, std::move(content));
    troubles_.resize(known);
}

void Files::remove(const FileId& id) {
    unsaved_.erase(id);
    store_->remove(id);
}

void Files::retry() {
    std::erase_if(unsaved_, [this](const auto& file) {
        return store_->write(file.first, file.second).has_value();
    });
}

void Files::retry_if_due(Instant now) {
    if (now >= retry_at_) {
        retry_at_ = now + time_between_tries;
        retry();
    }
}

std::vector<Store::Entry> Files::newest_first(Folder folder) const {
    std::vector<Store::Entry> entries = store_->list(folder);
    std::erase_if(entries,
                  [](const Store::Entry& entry) { return !entry.id.name.ends_with(".json"); });
    std::ranges::sort(entries, [](const Store::Entry& one, const Store::Entry& other) {
        return std::tie(one.written_at, one.id) > std::tie(other.written_at, other.id);
    });
    return entries;
}

Result<std::optional<std::string>> Files::latest(const FileId& id) const {
    if (const auto found = unsaved_.find(id); found != unsaved_.end()) {
        return found->second;
    }
    return untouchable_.contains(id) ? std::nullopt : store_->read(id);
}

std::optional<std::string> Files::read(const FileId& id) {
    auto text = latest(id);
    if (!text) {
        leave_alone(id, FileTrouble::Kind::unreadable, text.error().message);
    }
    return std::move(text).value_or(std::nullopt);
}

void Files::leave_alone(const FileId& id, FileTrouble::Kind why, std::string detail) {
    untouchable_.insert(id);
    report({why, store_->locate(id), std::move(detail)});
}

void Files::set_aside(const FileId& id, std::string detail) {
    FileId aside{id.folder, id.name + ".damaged"};
    for (int number = 2; store_->has(aside); ++number) {
        aside.name = fmt::format("{}.damaged-{}", id.name, number);
    }
    if (store_->rename(id, aside)) {
        report({FileTrouble::Kind::set_aside, store_->locate(aside), std::move(detail)});
    } else {
        leave_alone(id, FileTrouble::Kind::damaged, std::move(detail));
    }
}

}  // namespace noughts::app
