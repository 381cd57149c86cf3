// Stored scores as text, for the plain menu and for `gamehost scores`. It is safe on a terminal.
#pragma once

#include "scores/row.hpp"

#include <span>
#include <string>
#include <string_view>

namespace host::ui {

/// A table for each variant of one game. The rows are in order of variant and then rank.
std::string scores_by_variant(std::string_view title, std::span<const scores::Row> rows);

/// Rows of any games, in one table.
std::string scores_across_games(std::span<const scores::Row> rows);

}  // namespace host::ui
