// The rows of the `games` and `scores` tables, to and from the host's types.
#pragma once

#include "core/model.hpp"
#include "scores/database/connection.hpp"
#include "scores/row.hpp"
#include "scores/text/entry.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace host::scores {

/// Records what ranking and exporting need to know of a game. The latest description holds.
void remember_game(const Database& database, const About& game);

/// By id. A game that has scores but no description, which takes an edit, gets the defaults.
std::vector<About> known_games(const Database& database);

bool low_scores_win(const Database& database, std::string_view game);

/// Adds rows to `scores`.
class RowWriter {
public:
    explicit RowWriter(const Database& database);

    /// Ignores the row's id and rank, and returns the id that it got.
    std::int64_t add(const Row& row);

private:
    const Database* database_;
    Statement insert_;
};

/// What read_row() expects a query to begin with.
inline constexpr std::string_view row_columns =
    "id, game, variant, player, score, outcome, assisted, details, source, played_at";
inline constexpr int row_column_count = 10;

/// Leaves the rank 0, repairs invalid UTF-8, and drops details that are not named whole numbers.
Row read_row(const Statement& statement);

/// The `details` column as the host writes it.
std::string details_to_json(const std::vector<Detail>& details);

/// Scores that have yet to reach a scores.txt, by id.
using DueScores = std::map<std::int64_t, Entry>;
DueScores due_scores(const Database& database, const About& game, std::string_view file_key);

/// Notes that those up to `last_id` have reached it.
void settle_due(const Database& database, std::string_view file_key, std::int64_t last_id);

/// Every score of a game, in the order that they were stored, as its scores.txt would have it.
std::vector<Entry> stored_entries(const Database& database, const About& game);

}  // namespace host::scores
