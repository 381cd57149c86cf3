// Whether a game still gives the score that a recording says it gave.
#pragma once

#include "recording/history.hpp"

#include <string>
#include <vector>

namespace host::session {

/// "{hit_points=16, moves=3}", in the order of the names.
std::string describe_details(const std::vector<Detail>& details);

/// A clause that has both scores, if `replayed` is not what was recorded where `recorded` stands.
/// Empty if they agree, or if the recording has no score.
std::string describe_difference(const recording::History& recorded, const Score& replayed);

}  // namespace host::session
