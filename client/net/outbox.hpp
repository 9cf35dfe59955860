#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace noughts::net {

// Where this seat's letter is.
enum class Delivery : std::uint8_t { no_letter, on_its_way, kept, refused };

// The letter that the relay should have. It is left again on every connection, so a relay that has
// lost it only delays the game.
class Outbox {
public:
    // An empty one withdraws the last.
    void set(std::string letter) { letter_ = std::move(letter); }

    // `relay_keeps` is empty while there is no seat.
    void begin_connection(std::optional<bool> relay_keeps) {
        relay_keeps_ = relay_keeps;
        sent_.clear();
        unanswered_ = 0;
    }

    std::optional<std::string> take_due() {
        if (relay_keeps_ != true || sent_ == letter_) {
            return std::nullopt;
        }
        ++unanswered_;
        return sent_ = letter_;
    }

    void note_answer(bool is_kept) {
        unanswered_ -= unanswered_ > 0 ? 1 : 0;
        is_kept_ = is_kept;
    }

    Delivery delivery() const {
        if (letter_.empty()) {
            return Delivery::no_letter;
        }
        if (relay_keeps_ == false) {
            return Delivery::refused;
        }
        if (sent_ != letter_ || unanswered_ > 0) {
            return Delivery::on_its_way;
        }
        return is_kept_ ? Delivery::kept : Delivery::refused;
    }

private:
    std::string letter_;
    std::string sent_;
    std::optional<bool> relay_keeps_;
    int unanswered_ = 0;
    bool is_kept_ = false;
};

}  // namespace noughts::net
