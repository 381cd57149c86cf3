#include "scores/tables/standings.hpp"

#include "scores/contests/name.hpp"
#include "scores/database/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace host::scores {
namespace {

/// How many attempts each player has started, if the variant is a contest's.
std::map<std::string, std::int64_t> attempts_by_player(const Database& database, const Query& query,
                                                       const std::string& variant) {
    std::map<std::string, std::int64_t> counts;
    if (!contest_of(variant).empty() && has_contest_tables(database)) {
        Statement rows{database,
                       "SELECT player, count(*) FROM counted_attempts "
                       "WHERE contest = ? AND game = ? AND started_at >= ? GROUP BY player"};
        for (rows.with(contest_of(variant), query.game, query.since); rows.step();) {
            counts[rows.text(0)] = rows.number(1);
        }
    }
    return counts;
}

}  // namespace

void add_standings(const Database& database, const Query& query, const std::string& variant,
                   std::vector<Row>& rows) {
    constexpr std::string_view best_of_each = R"(
        SELECT {0}, scored
        FROM (SELECT *, row_number() OVER (PARTITION BY player ORDER BY {1}) AS place,
                     count(*) OVER (PARTITION BY player) AS scored
              FROM scores WHERE game = ? AND variant = ? AND played_at >= ? AND assisted <= ?)
        WHERE place = 1 ORDER BY {1})";
    const bool low_wins = describe_game(database, query.game).score_order == ScoreOrder::low_wins;
    Statement best{database,
                   fmt::format(best_of_each, row_columns,
                               low_wins ? "score, played_at, id" : "score DESC, played_at, id")};
    std::map<std::string, std::int64_t> started = attempts_by_player(database, query, variant);
    best.with(query.game, variant, query.since, query.unassisted_only ? 0 : 1);
    for (std::int64_t rank = 1, taken = 0; taken < query.top && best.step(); ++rank) {
        Row row = read_row(best);
        if (!query.player || row.player == *query.player) {
            row.rank = rank;
            row.attempts = std::max(best.number(row_column_count), started[row.player]);
            rows.push_back(std::move(row));
            ++taken;
        }
    }
}

}  // namespace host::scores
