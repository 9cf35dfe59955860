#pragma once

#include "common/match/peer.hpp"
#include "common/match/referee.hpp"

namespace noughts {

// The end that plays X and has the referee.
class Host final : public Peer {
public:
    explicit Host(Referee referee) : referee_(std::move(referee)) {}

    Side side() const override { return Side::x; }
    const Match* match() const override { return &referee_.match(); }
    Result<> act(const Action& action) override { return act_for(Side::x, action); }
    void resynchronise() override { send(peer::Snapshot{referee_.match()}); }

    const Referee& referee() const { return referee_; }

    // The guest confirms snapshots and the end of a game, not every move.
    bool guest_has_confirmed_game() const { return confirmed_ >= referee_.match().moved_at; }

private:
    void handle(const peer::Message& message) override;
    void handle_intent(const Intent& intent);
    Result<> act_for(Side side, const Action& action);

    Referee referee_;
    EventNumber confirmed_ = -1;
};

}  // namespace noughts
