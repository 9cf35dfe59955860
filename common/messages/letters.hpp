#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/messages/control.hpp"

// The control messages about letters: one text that a seat leaves at the relay for the other.
namespace noughts::control {

// From a seated client. An empty text withdraws its letter.
struct Keep {
    std::string text;
};

// The answer to each, in order.
struct Kept {
    bool is_kept = false;
};

std::string write(const Keep& keep);
std::string write(Kept kept);

// Each is empty for any other message.
std::optional<tl::expected<Keep, Refusal>> read_keep(std::string_view text);
std::optional<Kept> read_kept(std::string_view text);

}  // namespace noughts::control
