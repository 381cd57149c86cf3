#include "scores/tables/store.hpp"

#include "core/unicode.hpp"
#include "scores/contests/attempts.hpp"
#include "scores/contests/name.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/tables/standings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace host::scores {
namespace {

/// A query for each value that `column` has among the scores that meet `condition`. It leaps along
/// the index from one value to the next, where DISTINCT would read every score.
std::string select_distinct(std::string_view column, std::string_view condition) {
    return fmt::format(R"(
        WITH RECURSIVE found (value) AS (
            SELECT min({0}) FROM scores WHERE {1} UNION ALL
            SELECT (SELECT min({0}) FROM scores WHERE {1} AND {0} > value)
            FROM found WHERE value NOT NULL)
        SELECT value FROM found WHERE value NOT NULL)",
                       column, condition);
}

/// `text` with its numbers padded, so that "size 5" sorts before "size 10".
std::string natural_key(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    while (!text.empty()) {
        const std::size_t start = std::min(text.find_first_of(digits), text.size());
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        key += fmt::format("{}{:0>20}", text.substr(0, start), text.substr(start, end - start));
        text.remove_prefix(end);
    }
    return key;
}

std::vector<std::string> variants_of(const Database& database, const std::string& game) {
    Statement rows{database, select_distinct("variant", "game = ?1")};
    std::vector<std::string> variants;
    for (rows.with(game); rows.step();) {
        variants.push_back(rows.text(0));
    }
    std::ranges::stable_sort(variants, {}, natural_key);
    return variants;
}

bool is_of_another_day(std::string_view variant) {
    return is_daily(contest_of(variant)) && contest_of(variant) != daily_contest();
}

std::vector<std::string> variants_for(const Database& database, const Query& query) {
    if (query.variant) {
        return {*query.variant};
    }
    std::vector<std::string> variants = variants_of(database, query.game);
    std::erase_if(variants, [&](const std::string& variant) {
        return query.contest.empty() ? is_of_another_day(variant)
                                     : contest_of(variant) != query.contest;
    });
    return variants;
}

/// Adds the best rows of one variant to `rows`. It goes from value to value, and through the ties
/// of each by rising id, since one ORDER BY in two directions would sort all the ties.
void add_top_rows(const Database& database, const Query& query, const std::string& variant,
                  std::vector<Row>& rows) {
    const bool low_wins = describe_game(database, query.game).score_order == ScoreOrder::low_wins;
    Statement values{database, fmt::format("SELECT DISTINCT score FROM scores "
                                           "WHERE game = ? AND variant = ? ORDER BY score {}",
                                           low_wins ? "ASC" : "DESC")};
    // The index has no dates, so they are fetched only when they are asked about.
    Statement ties{database, fmt::format("SELECT id, player, assisted, {} FROM scores "
                                         "WHERE game = ? AND variant = ? AND score = ? ORDER BY id",
                                         query.since.empty() ? "''" : "played_at")};
    Statement whole_row{database, fmt::format("SELECT {} FROM scores WHERE id = ?", row_columns)};
    std::int64_t rank = 0;
    std::int64_t taken = 0;
    for (values.with(query.game, variant); taken < query.top && values.step();) {
        for (ties.with(query.game, variant, values.number(0)); taken < query.top && ties.step();) {
            ++rank;
            if ((!query.player || ties.text(1) == *query.player) &&
                (!query.unassisted_only || ties.number(2) == 0) && ties.text(3) >= query.since) {
                whole_row.with(ties.number(0)).step();
                rows.emplace_back(read_row(whole_row)).rank = rank;
                ++taken;
            }
        }
    }
}

/// The query for read_stored(): the first score that meets `condition`.
std::string select_stored(std::string_view condition) {
    return fmt::format(R"(
        SELECT {}, run_id, recording, details,
               (SELECT score_order = 'low' FROM games WHERE games.id = game)
        FROM scores LEFT JOIN runs ON score_id = id WHERE {} ORDER BY id LIMIT 1)",
                       row_columns, condition);
}

}  // namespace

std::optional<Stored> read_stored(Statement& statement) {
    std::optional<Stored> stored;
    while (statement.step()) {
        stored = Stored{.row = read_row(statement),
                        .run_id = repair_utf8(statement.text(row_column_count)),
                        .recording = statement.text(row_column_count + 1)};
        const std::string details = statement.text(row_column_count + 2);
        if (details != details_to_json(stored->row.details)) {
            stored->odd_details = repair_utf8(details);
        }
        if (statement.number(row_column_count + 3) != 0) {
            stored->score_order = ScoreOrder::low_wins;
        }
    }
    return stored;
}

Store::Store(const DataFolder& data) : database_{open_for_reading(data)} {}

std::vector<About> Store::games() const {
    Statement ids{database_,
                  select_distinct("game", "true") + " UNION SELECT id FROM games ORDER BY 1"};
    std::vector<About> games;
    while (ids.step()) {
        games.push_back(describe_game(database_, repair_utf8(ids.text(0))));
    }
    return games;
}

std::vector<Row> Store::top(const Query& query) const {
    const Transaction snapshot{database_, Transaction::Kind::read};
    std::vector<Row> rows;
    for (const std::string& variant : variants_for(database_, query)) {
        (query.is_standings ? add_standings : add_top_rows)(database_, query, variant, rows);
    }
    return rows;
}

std::set<std::string> Store::other_days(const std::string& game) const {
    std::set<std::string> days;
    for (const std::string& variant : variants_of(database_, game)) {
        if (is_of_another_day(variant)) {
            days.emplace(contest_of(variant));
        }
    }
    return days;
}

std::int64_t Store::attempts(const std::string& contest, const std::string& game,
                             const std::string& player) const {
    return count_attempts(database_, contest, game, player);
}

std::map<std::int64_t, std::string> Store::past_limit() const {
    return scores_past_limit(database_);
}

std::optional<Stored> Store::find(std::int64_t id) const {
    return read_stored(Statement{database_, select_stored("id = ?")}.with(id));
}

bool Store::has_recording(std::int64_t id) const {
    return database_.number("SELECT 1 FROM runs WHERE score_id = ?", id).has_value();
}

std::set<std::string> Store::won_variants(const std::string& game,
                                          const std::string& player) const {
    Statement rows{database_,
                   "SELECT DISTINCT variant FROM scores "
                   "WHERE game = ? AND player = ? AND outcome = 'won'"};
    std::set<std::string> variants;
    for (rows.with(game, player); rows.step();) {
        variants.insert(rows.text(0));
    }
    return variants;
}

std::int64_t Store::count(const std::optional<std::string>& game) const {
    return (game ? database_.number("SELECT count(*) FROM scores WHERE game = ?", *game)
                 : database_.number("SELECT count(*) FROM scores"))
        .value_or(0);
}

void Store::for_each(const std::optional<std::string>& game,
                     const std::function<void(const Stored&)>& visit) const {
    const std::int64_t newest = database_.number("SELECT max(id) FROM scores").value_or(0);
    Statement next{database_, select_stored("id > ? AND id <= ? AND (? OR game = ?)")};
    std::int64_t visited = 0;
    while (const std::optional<Stored> stored =
               read_stored(next.with(visited, newest, game ? 0 : 1, game.value_or("")))) {
        visited = stored->row.id;
        visit(*stored);
    }
}

}  // namespace host::scores
