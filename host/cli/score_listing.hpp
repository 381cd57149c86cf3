// Stored scores for other programs, with the columns of the view high_scores or standings.
#pragma once

#include "scores/row.hpp"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>

namespace host::cli {

nlohmann::ordered_json scores_as_json(std::span<const scores::Row> rows);

/// Safe on a terminal and in a spreadsheet.
std::string scores_as_csv(std::span<const scores::Row> rows, bool is_standings = false);

}  // namespace host::cli
