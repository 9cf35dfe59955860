#pragma once

#include "client/app/services/store.hpp"
#include "client/web/browser.hpp"

namespace noughts::web {

// The store as entries of the browser's local storage.
class BrowserStore final : public app::Store {
public:
    explicit BrowserStore(Script storage) : storage_(std::move(storage)) {}

    // The files that this tab held before it was reloaded.
    std::vector<std::string> held_before() const;

    Result<std::optional<std::string>> read(const app::FileId& id) override;
    Result<> write(const app::FileId& id, std::string_view content) override;
    Result<> rename(const app::FileId& from, const app::FileId& to) override;
    void remove(const app::FileId& id) override;
    bool has(const app::FileId& id) override { return read(id)->has_value(); }
    std::vector<Entry> list(app::Folder folder) override;
    Result<std::unique_ptr<Lock>> lock(const app::FileId& id) override;
    bool was_just_let_go(const app::FileId& id) override;
    std::string locate(const app::FileId& id) const override;

private:
    Script storage_;
};

}  // namespace noughts::web
