// The GAME of a command that works on stored scores, which outlive the game's library.
#pragma once

#include "cli/context.hpp"
#include "core/model.hpp"
#include "scores/tables/store.hpp"

#include <string>

namespace host::cli {

/// The store, once the scores that were waiting are in it.
scores::Store open_complete_store(Context& context);

/// The game as the database describes it or, if it has never had a score, as its library does.
/// Throws UsageError, with the nearest id of either kind, if there is no such game.
About find_scored_game(const std::string& typed, const scores::Store& store, Context& context);

}  // namespace host::cli
