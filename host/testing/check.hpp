// Checks that a game keeps the SDK's contract.
#pragma once

#include "recording/recording.hpp"
#include "runner/runner.hpp"
#include "testing/problem.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace host::testing {

struct CheckResult {
    std::string_view name{};
    /// What holds if it passes, as a clause.
    std::string_view claim{};
    /// If it was skipped, the failed check that would have made its result meaningless.
    std::string_view blocked_by{};
    std::optional<Problem> problem{};
    /// The shortest run that was found to show the problem, if it came up in play.
    std::optional<recording::Recording> recording{};
    /// It passed, but the game was too slow for all that it would have tried.
    bool is_cut_short = false;
    /// It passed, but saw something that may be a mistake, which this says in sentences.
    std::string note{};
};

/// Runs every check on a game that has loaded, and reports each result as it comes. `usual` has
/// the options and files to play with, and runner::BadSetup is thrown if the game refuses those.
void check_game(const runner::Runner& loaded, const Setup& usual,
                const std::function<void(const CheckResult&)>& report);

/// The same for a library that did not load.
void check_unloaded(const runner::Fault& fault,
                    const std::function<void(const CheckResult&)>& report);

}  // namespace host::testing
