#include "scores/contests/attempts.hpp"

#include "core/advice.hpp"
#include "core/timestamp.hpp"
#include "core/words.hpp"
#include "scores/database/schema.hpp"

namespace host::scores {
namespace {

std::string describe_extra_attempt(std::int64_t number, std::int64_t limit) {
    return fmt::format("it was attempt {}, and the contest allows each player {}", number, limit);
}

bool is_noted(const Database& database, const std::string& run_id) {
    return database.number("SELECT 1 FROM attempts WHERE run_id = ?", run_id).has_value();
}

/// The place of a noted attempt among its player's, from 1.
std::int64_t number_of(const Database& database, const std::string& run_id) {
    constexpr std::string_view up_to_it = R"(
        SELECT count(*) FROM attempts AS own CROSS JOIN attempts AS other USING (contest, game, player)
        WHERE own.run_id = ? AND (other.started_at, other.started_ms, other.run_id) <=
                                 (own.started_at, own.started_ms, own.run_id))";
    return database.number(up_to_it, run_id).value_or(0);
}

}  // namespace

void check_entry(const Rules& rules, const std::string& player, std::int64_t earlier_attempts) {
    if (const std::string now = timestamp_now(); rules.is_closed_at(now)) {
        throw ContestRefusal{"The contest {} is closed: its deadline was {}, and it is now {}.",
                             rules.contest, rules.deadline.value_or(""), now};
    }
    if (rules.max_attempts && earlier_attempts >= *rules.max_attempts) {
        throw ContestRefusal{{AdviceKind::resume_attempt},
                             "{} has no attempt left at the contest {}, which allows {}.",
                             player,
                             rules.contest,
                             counted(*rules.max_attempts, "attempt")};
    }
}

std::int64_t begin_attempt(const DataFolder& data, const Attempt& attempt,
                           const Patience& patience) {
    const Database database = open_for_writing(data, patience);
    Transaction transaction{database, Transaction::Kind::write};
    const Contests contests{database};
    if (const Rules* rules = contests.rules(attempt.contest, attempt.game);
        rules != nullptr && !is_noted(database, attempt.run_id)) {
        check_entry(*rules, attempt.player,
                    count_attempts(database, attempt.contest, attempt.game, attempt.player));
    }
    note_attempt(database, attempt);
    const std::int64_t number = number_of(database, attempt.run_id);
    transaction.commit();
    return number;
}

void note_attempt(const Database& database, const Attempt& attempt) {
    database.run(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET player = excluded.player WHERE player <> excluded.player",
        attempt.run_id, attempt.contest, attempt.game, attempt.player, attempt.started_at,
        attempt.started_ms);
}

std::int64_t count_attempts(const Database& database, const std::string& contest,
                            const std::string& game, const std::string& player) {
    constexpr std::string_view count =
        "SELECT count(*) FROM attempts WHERE contest = ? AND game = ? AND player = ?";
    return has_contest_tables(database) ? database.number(count, contest, game, player).value_or(0)
                                        : 0;
}

std::string attempt_refusal(const Database& database, const std::string& run_id) {
    constexpr std::string_view its_limit =
        "SELECT max_attempts FROM attempts JOIN contests USING (game) "
        "WHERE run_id = ? AND name = contest AND max_attempts NOT NULL";
    const std::optional<std::int64_t> limit = database.number(its_limit, run_id);
    const std::int64_t number = limit ? number_of(database, run_id) : 0;
    return limit && number > *limit ? describe_extra_attempt(number, *limit) : "";
}

std::map<std::int64_t, std::string> scores_past_limit(const Database& database) {
    std::map<std::int64_t, std::string> refusals;
    if (!has_contest_tables(database)) {
        return refusals;
    }
    Statement rows{database, R"(
        SELECT score_id, number, max_attempts
        FROM (SELECT run_id, max_attempts,
                     row_number() OVER (PARTITION BY contest, player
                                        ORDER BY started_at, started_ms, run_id) AS number
              FROM contests JOIN attempts USING (game)
              WHERE name = contest AND max_attempts NOT NULL)
        JOIN runs USING (run_id) WHERE number > max_attempts)"};
    while (rows.step()) {
        refusals[rows.number(0)] = describe_extra_attempt(rows.number(1), rows.number(2));
    }
    return refusals;
}

}  // namespace host::scores
