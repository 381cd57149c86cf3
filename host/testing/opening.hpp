// The start of a run, played from a file of commands.
#pragma once

#include "runner/searcher.hpp"

#include <optional>

namespace host::testing {

struct Opening {
    runner::RunSoFar run{};
    runner::Step step{};
    /// The seat that gave the last command.
    Seat last_mover = Seat::second;
};

/// Plays the lines of `file`, if there is one. Blank lines are skipped, unless the game offers an
/// empty command. Throws Error for a line that the game refuses, or that comes after its end.
Opening play_opening(runner::Runner& runner, const Setup& setup, const std::optional<Path>& file);

}  // namespace host::testing
