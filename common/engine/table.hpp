#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

#include "common/base/random.hpp"
#include "common/rules/move.hpp"

namespace noughts::engine {

// Remembers positions that a search has been through. A new entry always replaces an old one.
class Table {
public:
    enum class Bound : std::uint8_t { none, at_least, at_most, exact };

    struct Entry {
        std::uint32_t check;
        std::int16_t score;
        Move move;
        std::uint8_t depth : 6;
        Bound bound : 2;
    };

    // calloc, because its pages cost nothing until they are used, and a short search uses few.
    Table() : entries_(static_cast<Entry*>(std::calloc(size, sizeof(Entry)))) {
        if (!entries_) {
            throw std::bad_alloc{};
        }
    }

    // Makes all entries unreachable, which is quicker than clearing them.
    void forget() { salt_ = static_cast<std::uint32_t>(scramble(++generation_)); }

    const Entry* find(std::uint64_t hash) const {
        const Entry& entry = entries_.get()[hash % size];
        return entry.check == check_of(hash) && entry.bound != Bound::none ? &entry : nullptr;
    }

    void store(std::uint64_t hash, Entry entry) {
        entry.check = check_of(hash);
        entries_.get()[hash % size] = entry;
    }

private:
    static constexpr std::size_t size = std::size_t{1} << 21U;

    struct Free {
        void operator()(Entry* entries) const { std::free(entries); }
    };

    std::uint32_t check_of(std::uint64_t hash) const {
        return static_cast<std::uint32_t>(hash >> 32U) ^ salt_;
    }

    std::unique_ptr<Entry, Free> entries_;
    std::uint64_t generation_ = 0;
    std::uint32_t salt_ = 0;
};

}  // namespace noughts::engine
