// Many random games, played inside several runners at once.
#pragma once

#include "catalog/catalog.hpp"
#include "platform/streams.hpp"
#include "recording/recording.hpp"
#include "testing/distribution.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace host::testing {

struct SimulationPlan {
    /// Its seed is the one that each game's is derived from.
    Setup setup{};
    std::uint64_t games = 0;
    unsigned jobs = 1;
};

/// Of the games that were played to their end, or to the limit of their length.
struct Statistics {
    /// By Outcome. Games that reached the limit are still `playing`.
    std::array<std::uint64_t, 5> outcomes{};
    Distribution scores{};
    /// In commands.
    Distribution lengths{};
    std::uint64_t commands = 0;
    Clock::duration elapsed{};
    /// False if a run came out differently when it was played again in a fresh process. The figures
    /// then depend on more than the seed.
    bool is_repeatable = true;

    [[nodiscard]] std::uint64_t games() const { return scores.size(); }
};

/// Plays the games of `plan`. Every so often it tells `go_on` how many are done, and if that says
/// no, it soon returns with those. Throws the runner::SimulationFault of the earliest game that has
/// one.
Statistics simulate(const runner::Launch& launch, const catalog::Game& game,
                    const SimulationPlan& plan, const std::function<bool(std::uint64_t)>& go_on);

/// Plays one game of a simulation again, alone and step by step. Its recording, if it fails again.
std::optional<recording::Recording> reproduce(const runner::Launch& launch,
                                              const catalog::Game& game, const Setup& setup);

}  // namespace host::testing
