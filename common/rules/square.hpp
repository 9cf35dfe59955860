#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "common/rules/cell.hpp"

namespace noughts {

// One of the nine places of a 3x3 board: a square in a small board, or a small board in the large.
class Square {
public:
    static constexpr int count = 9;

    constexpr Square() = default;
    explicit constexpr Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(int row, int col) : Square(row * 3 + col) {}

    // `number` is 1 to 9.
    static constexpr Square in_reading_order(int number) { return Square{number - 1}; }
    static constexpr Square on_number_pad(int number) {
        return {2 - (number - 1) / 3, (number - 1) % 3};
    }

    constexpr int index() const { return index_; }
    constexpr int row() const { return index_ / 3; }
    constexpr int col() const { return index_ % 3; }
    constexpr int number() const { return index_ + 1; }
    constexpr int number_on_pad() const { return (2 - row()) * 3 + col() + 1; }

    // The turnings and mirror images of a 3x3 board, numbered from 0.
    static constexpr int symmetries = 8;
    constexpr Square turned(int symmetry) const {
        const int down = (symmetry & 1) != 0 ? 2 - row() : row();
        const int across = (symmetry & 2) != 0 ? 2 - col() : col();
        return (symmetry & 4) != 0 ? Square{across, down} : Square{down, across};
    }

    bool operator==(const Square&) const = default;

private:
    std::uint8_t index_ = 0;
};

inline constexpr Square centre_square{1, 1};

class SquareSet {
public:
    static constexpr unsigned all_bits = 0777;

    constexpr SquareSet() = default;
    explicit constexpr SquareSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}
    static constexpr SquareSet only(Square square) { return SquareSet{1U << square.index()}; }
    static constexpr SquareSet all() { return SquareSet{all_bits}; }

    constexpr void add(Square square) { *this = *this | only(square); }
    constexpr bool contains(Square square) const { return ((bits_ >> square.index()) & 1) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr unsigned bits() const { return bits_; }
    constexpr int size() const;
    constexpr Square operator[](int position) const;
    constexpr Square first() const { return Square{std::countr_zero(bits())}; }
    constexpr const Square* begin() const;
    constexpr const Square* end() const { return begin() + size(); }

    constexpr bool has_line() const;

    constexpr SquareSet operator|(SquareSet other) const {
        return SquareSet{bits() | other.bits()};
    }
    constexpr SquareSet operator&(SquareSet other) const {
        return SquareSet{bits() & other.bits()};
    }
    constexpr SquareSet operator-(SquareSet other) const {
        return SquareSet{bits() & ~other.bits()};
    }
    bool operator==(const SquareSet&) const = default;

private:
    std::uint16_t bits_ = 0;
};

// In octal, a digit is a row.
inline constexpr std::array three_in_a_row{SquareSet{0007}, SquareSet{0070}, SquareSet{0700},
                                           SquareSet{0111}, SquareSet{0222}, SquareSet{0444},
                                           SquareSet{0421}, SquareSet{0124}};

namespace detail {

struct alignas(16) SquareSetFacts {
    std::array<Square, Square::count> members{};
    std::uint8_t size = 0;
    bool has_line = false;
};

inline constexpr auto square_set_facts = [] {
    std::array<SquareSetFacts, SquareSet::all_bits + 1> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        SquareSetFacts& facts = table[bits];
        for (int index = 0; index < Square::count; ++index) {
            if (SquareSet{bits}.contains(Square{index})) {
                facts.members[facts.size++] = Square{index};
            }
        }
        for (const SquareSet line : three_in_a_row) {
            facts.has_line = facts.has_line || (line - SquareSet{bits}).empty();
        }
    }
    return table;
}();

}  // namespace detail

constexpr int SquareSet::size() const {
    return detail::square_set_facts[bits_].size;
}

constexpr const Square* SquareSet::begin() const {
    return detail::square_set_facts[bits_].members.data();
}

constexpr Square SquareSet::operator[](int position) const {
    return begin()[position];
}

constexpr bool SquareSet::has_line() const {
    return detail::square_set_facts[bits_].has_line;
}

}  // namespace noughts
