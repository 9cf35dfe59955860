#include "client/app/storage/keeper.hpp"

namespace noughts::app {

bool Keeper::save(Session current, bool is_connecting) {
    if (current == saved_) {
        return false;
    }
    if (current.online && !saved_.online) {
        offline_ = Autosave{std::exchange(saved_, {}), storage_->put_by()};
    }
    storage_->save(current);
    if (!is_connecting && current.match &&
        (!saved_.match || saved_.match->game != current.match->game)) {
        save_record(current.match->game);
    }
    saved_ = std::move(current);
    return true;
}

void Keeper::adopt(Autosave autosave) {
    Autosave own{saved_, storage_->put_by()};
    if (autosave.session.online) {
        offline_ = std::move(own);
    }
    storage_->adopt(std::move(autosave.file));
    saved_ = std::move(autosave.session);
    // It may have been moved to another relay.
    storage_->save(saved_);
}

void Keeper::return_to_offline_session() {
    if (auto offline = std::exchange(offline_, std::nullopt)) {
        storage_->adopt(std::move(offline->file));
        saved_ = std::move(offline->session);
    }
}

void Keeper::save_record(const Game& game) {
    if (game.position().is_over()) {
        storage_->keep_record(game);
    }
    // A game with no moves is not worth what the file held before this run.
    std::error_code ignored;
    if (!save_file_.empty() &&
        (has_exported_ || game.length() > 0 || !exists(save_file_, ignored))) {
        storage_->export_record(save_file_, game);
        has_exported_ = true;
    }
}

}  // namespace noughts::app
