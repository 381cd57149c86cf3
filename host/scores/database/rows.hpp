// The rows of the `games` and `scores` tables, to and from the host's types.
#pragma once

#include "core/model.hpp"
#include "scores/database/connection.hpp"
#include "scores/row.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace host::scores {

/// Records what ranking and exporting need to know of a game, and returns what is then on record. A
/// table that has scores keeps its order and its layout: a game that differs in them changes
/// nothing.
About remember_game(const Database& database, const About& game);

/// Whether two descriptions of a game give the same order and the same layout of scores.txt.
bool is_same_table(const About& one, const About& other);

/// What is on record. A game that the database has no description of gets the defaults.
About describe_game(const Database& database, const std::string& id);

/// Adds rows to `scores`.
class RowWriter {
public:
    explicit RowWriter(const Database& database);

    /// Ignores the row's id and rank, and returns the id that it got.
    std::int64_t add(const Row& row);
    /// The same, and adds the run behind it to `runs`.
    std::int64_t add_played(const Row& row, std::string_view run_id, std::string_view recording);

private:
    const Database* database_;
    Statement insert_;
};

/// What read_row() expects a query to begin with.
inline constexpr std::string_view row_columns =
    "id, game, variant, player, score, outcome, assisted, details, source, played_at";
inline constexpr int row_column_count = 10;

/// Leaves the rank 0, and repairs invalid UTF-8.
Row read_row(const Statement& statement);

// The `details` column. Reading it drops whatever is not a named whole number.
std::string details_to_json(const std::vector<Detail>& details);
std::vector<Detail> details_from_json(const std::string& text);

}  // namespace host::scores
