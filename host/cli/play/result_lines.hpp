// What the player is told of a score.
#pragma once

#include "session/scoring.hpp"

#include <string>
#include <vector>

namespace host::cli {

/// The score with its rank and its file, or what kept it from them. None if nothing was to be
/// stored.
std::vector<std::string> result_lines(const session::Result& result);

/// Whether the score is missing from the database or from its text file.
bool has_failed(const session::Result& result);

/// Stores the scores that earlier runs could not, and returns a line about each.
std::vector<std::string> store_waiting_scores_and_tell(session::Session& session);

}  // namespace host::cli
