// Games that a runner plays by itself, with the RandomPlayer.
#pragma once

#include "core/limits.hpp"
#include "core/model.hpp"

#include <cstdint>
#include <tuple>

namespace host::runner {

/// The games numbered from `first` on. Each has the game_seed() of its number.
struct RandomRuns {
    /// Their results fit one reply.
    static constexpr std::uint32_t most_games = 16'384;

    std::uint64_t first = 0;
    std::uint32_t games = 1;
    /// A game is given up after so many.
    std::uint32_t most_commands = limits::simulated_commands;

    /// A game counts its calls from a multiple of this, so that the progress that a runner leaves
    /// behind tells which game it died in.
    [[nodiscard]] constexpr std::uint64_t calls_per_game() const {
        // A render, the input and a timer's tick, the last two with all the ticks that may follow.
        constexpr std::uint64_t per_turn = 3 + 2 * limits::ticks_in_a_row;
        // Creation takes less than a turn, and so do the last render, the score and destruction.
        return (most_commands + std::uint64_t{2}) * per_turn;
    }

    static auto fields(auto& it) { return std::tie(it.first, it.games, it.most_commands); }
};

/// How one of them came out.
struct RunResult {
    std::int64_t score = 0;
    std::uint32_t commands = 0;
    /// `playing` if it was given up.
    Outcome outcome = Outcome::playing;

    static auto fields(auto& it) { return std::tie(it.score, it.commands, it.outcome); }
};

}  // namespace host::runner
