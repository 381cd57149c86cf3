// The states that a search has met, each with its whole key and a small value.
#pragma once

#include "runner/child/search/searched_game.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace host::runner::search {

/// Names a state in a StateTable. It is never 0.
using StateId = std::uint32_t;

/// No result depends on these values, so they may differ from machine to machine.
inline std::uint32_t hash_of(std::string_view key) {
    const auto load = [&]<typename Word>(std::size_t at, Word word) -> std::uint64_t {
        std::memcpy(&word, key.data() + at, sizeof word);
        return word;
    };
    std::uint64_t hash = key.size();
    const auto mix = [&](std::uint64_t word) {
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32U;
    };
    if (key.size() >= 8) {
        for (std::size_t at = 0; at + 8 < key.size(); at += 8) {
            mix(load(at, std::uint64_t{}));
        }
        mix(load(key.size() - 8, std::uint64_t{}));
    } else if (key.size() >= 4) {
        mix(load(0, std::uint32_t{}) << 32U | load(key.size() - 4, std::uint32_t{}));
    } else {
        for (const char byte : key) {
            mix(static_cast<unsigned char>(byte));
        }
    }
    return static_cast<std::uint32_t>(hash * 0xbf58476d1ce4e5b9U >> 32U);
}

/// Records lie end to end in blocks that never move, and an open-addressed index finds them. So a
/// state costs its value, its key and about 16 bytes. Adding one may throw Stopped.
template <typename Value>
class StateTable {
public:
    explicit StateTable(SearchedGame& game) : game_{game} {}

    // These have the processor fetch what insert() will look at: a slot, and then perhaps a key.
    void prefetch_slot(std::uint32_t hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }
    void prefetch_key(std::uint32_t hash) const {
        if (const Slot& slot = slots_[hash >> shift_]; slot.hash == hash && slot.id != 0) {
            __builtin_prefetch(record(slot.id) + key_offset);
        }
    }

    /// The state with this key, and whether it is new, in which case it gets `value`.
    std::pair<StateId, bool> insert(std::string_view key, std::uint32_t hash, const Value& value) {
        std::size_t index = hash >> shift_;
        for (; slots_[index].id != 0; index = (index + 1) & (slots_.size() - 1)) {
            if (slots_[index].hash == hash && has_key(slots_[index].id, key)) {
                return {slots_[index].id, false};
            }
        }
        const StateId id = append(value, key);
        slots_[index] = {hash, id};
        if (++indexed_ > slots_.size() / 4 * 3) {
            grow_index();
        }
        return {id, true};
    }

    [[nodiscard]] bool has_key(StateId id, std::string_view key) const { return key_of(id) == key; }

    /// Adds a state that insert() will never find, as for a game that has no key.
    StateId append(const Value& value, std::string_view key = {}) {
        game_.count_state();
        const std::size_t units = (key_offset + key.size() + unit - 1) / unit;
        if (blocks_.empty() || used_ + units > units_in_block) {
            game_.require_memory(sizeof(Block));
            blocks_.push_back(std::make_unique_for_overwrite<Block>());
            used_ = 1;
        }
        const auto id = static_cast<StateId>((blocks_.size() - 1) * units_in_block + used_);
        used_ += units;
        const auto size = static_cast<KeySize>(key.size());
        set(id, value);
        std::memcpy(record(id) + sizeof value, &size, sizeof size);
        key.copy(record(id) + key_offset, size);
        return id;
    }

    [[nodiscard]] Value get(StateId id) const {
        Value value{};
        std::memcpy(static_cast<void*>(&value), record(id), sizeof value);
        return value;
    }

    void set(StateId id, const Value& value) { std::memcpy(record(id), &value, sizeof value); }

private:
    using KeySize = std::uint16_t;
    static_assert(gamehost::bridge::max_key_bytes <= UINT16_MAX);

    /// A record is the value, the size of the key and the key, in a whole number of these bytes.
    static constexpr std::size_t unit = 4;
    static constexpr std::size_t key_offset = sizeof(Value) + sizeof(KeySize);
    static constexpr std::size_t units_in_block = std::size_t{1} << 18U;
    using Block = std::array<char, unit * units_in_block>;

    struct Slot {
        std::uint32_t hash = 0;
        StateId id = 0;
    };

    [[nodiscard]] char* record(StateId id) const {
        return blocks_[id / units_in_block]->data() + id % units_in_block * unit;
    }

    [[nodiscard]] std::string_view key_of(StateId id) const {
        KeySize size = 0;
        std::memcpy(&size, record(id) + sizeof(Value), sizeof size);
        return {record(id) + key_offset, size};
    }

    /// The top bits of a hash pick its slot, so this reads and writes memory in order.
    void grow_index() {
        game_.require_memory(2 * slots_.size() * sizeof(Slot));
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        --shift_;
        for (const Slot& slot : old) {
            if (slot.id != 0) {
                std::size_t index = slot.hash >> shift_;
                while (slots_[index].id != 0) {
                    index = (index + 1) & (slots_.size() - 1);
                }
                slots_[index] = slot;
            }
        }
    }

    SearchedGame& game_;
    std::vector<std::unique_ptr<Block>> blocks_;
    /// How many units of the last block are taken.
    std::size_t used_ = 0;
    unsigned shift_ = 22;
    std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << (32 - shift_));
    std::size_t indexed_ = 0;
};

}  // namespace host::runner::search
