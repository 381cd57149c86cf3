// Runs that a runner plays by itself, with the RandomPlayer.
#pragma once

#include "core/limits.hpp"
#include "core/model.hpp"

#include <cstdint>
#include <tuple>

namespace host::runner {

/// The `count` runs that are numbered from `first` on. Each has the run_seed() of its number.
struct RandomRuns {
    /// The results of so many fit in one reply.
    static constexpr std::uint32_t max_count = 16'384;

    std::uint64_t first = 0;
    std::uint32_t count = 1;
    /// A run is stopped after so many commands.
    std::uint32_t most_commands = limits::simulated_commands;

    /// The most calls that one run can make. Each run counts its calls from a multiple of this, so
    /// the count that a runner leaves behind tells which run it died in.
    [[nodiscard]] constexpr std::uint64_t calls_per_run() const {
        // The list of commands, a render, the input and a timer's tick, the last two with all the
        // ticks that may follow.
        constexpr std::uint64_t per_turn = 4 + 2 * limits::ticks_in_a_row;
        // Creation takes less than a turn, and so do the last render, the score and destruction.
        return (most_commands + std::uint64_t{2}) * per_turn;
    }

    static auto fields(auto& it) { return std::tie(it.first, it.count, it.most_commands); }
};

struct RunResult {
    std::int64_t score = 0;
    std::uint32_t commands = 0;
    /// This is `playing` if the run was stopped.
    Outcome outcome = Outcome::playing;

    static auto fields(auto& it) { return std::tie(it.score, it.commands, it.outcome); }
    bool operator==(const RunResult&) const = default;
};

}  // namespace host::runner
