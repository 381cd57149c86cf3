// Stored scores as text, for the plain menu and for `gamehost scores`.
#pragma once

#include "scores/row.hpp"

#include <string>
#include <vector>

namespace host::ui {

/// A table for each variant of one game. The rows are in order of variant and then rank.
std::string format_scores(std::string_view title, const std::vector<scores::Row>& rows);

}  // namespace host::ui
