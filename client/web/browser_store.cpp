#include "client/web/browser_store.hpp"

#include "client/text/words/window.hpp"
#include "common/base/time.hpp"

namespace noughts::web {
namespace {

std::string_view prefix_of(app::Folder folder) {
    switch (folder) {
        case app::Folder::preferences: return "preferences";
        case app::Folder::autosaves: return "autosaves";
        case app::Folder::records: return "records";
        case app::Folder::scores: return "scores";
        case app::Folder::places: return "places";
        case app::Folder::anywhere: break;
    }
    return "other";
}

std::string key_of(const app::FileId& id) {
    return fmt::format("{}/{}", prefix_of(id.folder), id.name);
}

std::string name_in(const Script& key) {
    const auto text = key.as<std::string>();
    return text.substr(text.find('/') + 1);
}

class Lease final : public app::Store::Lock {
public:
    Lease(Script storage, std::string key) : storage_(std::move(storage)), key_(std::move(key)) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() override { storage_.call<void>("unlock", key_); }

private:
    Script storage_;
    std::string key_;
};

}  // namespace

std::vector<std::string> BrowserStore::held_before() const {
    std::vector<std::string> held;
    for (const Script& key : emscripten::vecFromJSArray<Script>(storage_["heldBefore"])) {
        held.push_back(name_in(key));
    }
    return held;
}

Result<std::optional<std::string>> BrowserStore::read(const app::FileId& id) {
    return text_of(storage_.call<Script>("read", key_of(id)));
}

Result<> BrowserStore::write(const app::FileId& id, std::string_view content) {
    const bool is_written = storage_.call<bool>("write", key_of(id), std::string{content});
    return is_written ? Result<>{} : failure(Error{words::window.storage_refused()});
}

Result<> BrowserStore::rename(const app::FileId& from, const app::FileId& to) {
    return write(to, read(from)->value_or("")).map([&] { remove(from); });
}

void BrowserStore::remove(const app::FileId& id) {
    storage_.call<void>("remove", key_of(id));
}

std::vector<app::Store::Entry> BrowserStore::list(app::Folder folder) {
    std::vector<Entry> entries;
    for (const Script& entry :
         emscripten::vecFromJSArray<Script>(storage_.call<Script>("list", key_of({folder})))) {
        const Milliseconds written_at{static_cast<Milliseconds::rep>(entry["at"].as<double>())};
        entries.push_back({{folder, name_in(entry["key"])}, app::WallTime{written_at}});
    }
    return entries;
}

Result<std::unique_ptr<app::Store::Lock>> BrowserStore::lock(const app::FileId& id) {
    if (!storage_.call<bool>("lock", key_of(id))) {
        return nullptr;
    }
    return std::make_unique<Lease>(storage_, key_of(id));
}

bool BrowserStore::was_just_let_go(const app::FileId& id) {
    return storage_.call<bool>("wasJustLetGo", key_of(id));
}

std::string BrowserStore::locate(const app::FileId& id) const {
    return id.name.empty() ? words::window.this_browser() : id.name;
}

}  // namespace noughts::web
