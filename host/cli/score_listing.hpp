// Stored scores for other programs, with the columns of the view high_scores or standings.
#pragma once

#include "scores/row.hpp"

#include <span>
#include <string>

namespace host::cli {

/// Safe on a terminal and in a spreadsheet.
std::string scores_as_csv(std::span<const scores::Row> rows, bool is_standings);

/// "#7 erebor, 12 by Ann", for a line that is about one score. It is not yet safe to print.
std::string name_score(const scores::Row& row);

}  // namespace host::cli
