// A breadth-first search that is written for Sokoban alone, as the baseline of `solve`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace bench {

/// A state is one word: a bit for each square that has a box, and the player's square above those.
/// So a level may have 56 squares of floor.
class SokobanSearch {
public:
    /// The rows of `level` are of one length, and have only spaces and # @ $ and the full stop.
    explicit SokobanSearch(std::string_view level) {
        const std::size_t width = level.find('\n') + 1;
        std::vector<std::uint64_t> numbers(level.size(), wall);
        std::uint64_t squares = 0;
        for (std::size_t at = 0; at < level.size(); ++at) {
            if (level[at] != '#' && level[at] != '\n') {
                start_ |= level[at] == '$' ? bit(squares) : 0;
                start_ |= level[at] == '@' ? squares << player_shift : 0;
                goals_ |= level[at] == '.' ? bit(squares) : 0;
                numbers[at] = squares++;
            }
        }
        for (std::size_t at = 0; at < level.size(); ++at) {
            if (numbers[at] != wall) {
                beside_.push_back(
                    {numbers[at - width], numbers[at + width], numbers[at - 1], numbers[at + 1]});
            }
        }
    }

    /// Returns how many states it met before a win, or the end, or `most_states`.
    std::size_t search(std::size_t most_states) {
        add(start_, 0);
        for (std::uint32_t next = 0; next < states_.size(); ++next) {
            const std::uint64_t player = states_[next] >> player_shift;
            const std::uint64_t before = states_[next] & (bit(player_shift) - 1);
            for (std::size_t way = 0; way < 4; ++way) {
                const std::uint64_t ahead = beside_[player][way];
                std::uint64_t boxes = before;
                if (ahead == wall) {
                    continue;
                }
                if ((boxes & bit(ahead)) != 0) {
                    const std::uint64_t behind = beside_[ahead][way];
                    if (behind == wall || (boxes & bit(behind)) != 0) {
                        continue;
                    }
                    boxes ^= bit(ahead) | bit(behind);
                }
                if (boxes == goals_ || states_.size() == most_states) {
                    return states_.size();
                }
                add(boxes | ahead << player_shift, next);
            }
        }
        return states_.size();
    }

    [[nodiscard]] std::size_t bytes() const {
        return (states_.size() + seen_.size()) * sizeof(std::uint64_t) +
               parents_.size() * sizeof(std::uint32_t);
    }

private:
    static constexpr std::uint64_t wall = UINT64_MAX;
    static constexpr std::uint64_t player_shift = 56;

    static constexpr std::uint64_t bit(std::uint64_t square) { return std::uint64_t{1} << square; }

    /// The slot that has `state`, or else the empty one where it belongs.
    std::uint64_t& slot_of(std::uint64_t state) {
        std::size_t index = (state ^ state >> 29U) * 0x9e3779b97f4a7c15U >> shift_;
        while (seen_[index] != 0 && seen_[index] != state) {
            index = (index + 1) & (seen_.size() - 1);
        }
        return seen_[index];
    }

    void add(std::uint64_t state, std::uint32_t parent) {
        std::uint64_t& slot = slot_of(state);
        if (slot != 0) {
            return;
        }
        slot = state;
        states_.push_back(state);
        parents_.push_back(parent);
        if (states_.size() > seen_.size() / 4 * 3) {
            std::vector<std::uint64_t> old(2 * seen_.size());
            old.swap(seen_);
            --shift_;
            for (const std::uint64_t known : old) {
                if (known != 0) {
                    slot_of(known) = known;
                }
            }
        }
    }

    std::vector<std::array<std::uint64_t, 4>> beside_;
    std::uint64_t start_ = 0;
    std::uint64_t goals_ = 0;
    /// In the order in which they were met, so this is the queue too.
    std::vector<std::uint64_t> states_;
    std::vector<std::uint32_t> parents_;
    unsigned shift_ = 54;
    std::vector<std::uint64_t> seen_ = std::vector<std::uint64_t>(1024);
};

}  // namespace bench
