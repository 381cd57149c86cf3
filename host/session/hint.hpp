// What a player who has asked for a hint is told.
#pragma once

#include "runner/search.hpp"

#include <string>
#include <vector>

namespace host::session {

class Run;

/// It holds until the run's next step.
struct GivenHint {
    /// Whole sentences, which are safe to print.
    std::string message{};
    /// The good move, if there is one, and the cells that stand for it.
    std::string command{};
    std::vector<runner::HintedCell> cells{};
    /// It tells the player something about the game, so the run is assisted from now on.
    bool is_help = false;
};

/// Puts into words what a search has found at the step where `run` stands.
GivenHint describe_hint(runner::HintAnswer answer, const Run& run);

}  // namespace host::session
