#pragma once

#include <optional>

#include "common/match/absence.hpp"

namespace noughts::net {

// Pings to the relay, which show whether a silence is this end's fault or the other player's.
class Probe {
public:
    // True if a ping should go now.
    bool take_ping(Instant now) {
        const bool is_due = !sent_at_ && (!answered_at_ || now - *answered_at_ >= interval);
        sent_at_ = is_due ? now : sent_at_;
        return is_due;
    }

    // An answer that was held up shows that the fault was on this side.
    void note_pong(Instant now) {
        answered_at_ = sent_at_ && now - *sent_at_ <= Absence::longest_silence ? std::optional{now}
                                                                               : std::nullopt;
        late_at_ = sent_at_ && !answered_at_ ? std::optional{now} : std::nullopt;
        sent_at_.reset();
    }

    // While the relay says that both are seated. One from 1.0 never answers.
    RelayWord word(Instant now, bool relay_answers) const {
        if (late_at_ == now || (relay_answers && sent_at_ && now - *sent_at_ > patience)) {
            return RelayWord::none;
        }
        return answered_at_ && now - *answered_at_ <= interval + Absence::longest_silence
                   ? RelayWord::vouches
                   : RelayWord::both_here;
    }

private:
    static constexpr Seconds interval{1};
    static constexpr Seconds patience{10};

    std::optional<Instant> sent_at_;
    std::optional<Instant> answered_at_;
    std::optional<Instant> late_at_;
};

}  // namespace noughts::net
