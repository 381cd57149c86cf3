// A run's score, in the words that every front end uses.
#pragma once

#include "session/scoring.hpp"

#include <string>

namespace host::ui {

/// "Score 12 (3x5, assisted)".
std::string describe_score(const session::Result& result);

/// The score with its rank, or with its contest's refusal, or that a problem kept it off the table.
/// Empty if nothing was to be stored.
std::string score_line(const session::Result& result);

}  // namespace host::ui
