// The levels of a game, and how far a player has come in them.
#pragma once

#include "session/start.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace host::session {

struct ListedLevel {
    /// The value of the game's level option that picks it.
    std::int64_t number = 0;
    Level level{};
    /// The table has a win on it by the plan's player, with or without help.
    bool is_won = false;

    bool operator==(const ListedLevel&) const = default;
};

/// The levels that the options and files of `plan` offer, which are none for a game that has no
/// levels. It loads the game. Throws runner::Fault, runner::BadSetup, and as setup_of() does.
std::vector<ListedLevel> list_levels(Session& session, const Plan& plan);

/// The same, with a game that is loaded already.
std::vector<ListedLevel> list_levels(const DataFolder& data, const Plan& plan,
                                     runner::Runner& runner);

/// How to play the next level that can be played, if there is one and `run` has been won outside a
/// contest. It makes no call into the game, so the run may have been closed.
std::optional<Plan> plan_for_next_level(const LiveRun& run);

}  // namespace host::session
