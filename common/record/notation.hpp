#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/record/record.hpp"

namespace noughts {

// The ways to write a game down. They are specified in docs/notations.md.
enum class Notation : std::uint8_t { record, moves, utn, position };

template <>
inline constexpr auto names_of<Notation> = names("record", "moves", "utn", "position");

// Reads any of them, or a link. `assumed` is what a bare list of moves begins from.
Result<Record> read_any(std::string_view bytes,
                        const Setup& assumed = Setup::plain(GameKind::ultimate));

// The same, but a bare list of moves gives one record for each of `setups` that it fits.
Result<std::vector<Record>> read_as_each(std::string_view bytes, std::span<const Setup> setups);

bool can_write(const Game& game, Notation notation);
// It ends with a line end.
Result<std::string> write_as(const Record& record, Notation notation);

}  // namespace noughts
