// Starting a new run.
#pragma once

#include "session/live_run.hpp"
#include "session/seats.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace host::session {

/// What to play, and how.
struct Plan {
    /// An id, or the path of a library.
    std::string game{};
    /// The options, as KEY=VALUE, unless `settings` and `files` have them ready.
    std::vector<std::string> assignments{};
    std::optional<Settings> settings{};
    Files files{};
    std::optional<std::uint64_t> seed{};
    /// Empty for a run that is in no contest.
    std::string contest{};
    std::optional<std::string> name{};
    std::optional<Path> scores_file{};
    std::optional<Path> record_file{};
    bool is_stored = true;
    OpponentChoice opponent{};
};

/// The options and files of a plan, with a seed of 0. Throws as parse_setup_again() does.
Setup setup_of(const Plan& plan, const About& game);

/// Loads the game and creates it. No file is written until the run's begin(). Throws RunFault if
/// the game fails as it is created, and runner::BadSetup if it refuses its options. A contest
/// may refuse the run too: see begin_contest_recording().
LiveRun start_run(Session& session, const Plan& plan);

/// The same, with a game that is loaded already. If the plan stores nothing, several threads may
/// call this at once.
LiveRun start_run(Session& session, const Plan& plan, catalog::Loaded game);

/// How to play another run like one that has this header.
Plan plan_like(const recording::Header& header);

}  // namespace host::session
