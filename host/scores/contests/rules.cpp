#include "scores/contests/rules.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "scores/contests/name.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::scores {
namespace {

Rules read_rules(const Database& database, const Statement& row) {
    Rules rules{.contest = safe_line(row.text(0)), .game = safe_line(row.text(1))};
    for (const Detail& option : details_from_json(row.text(2))) {
        rules.options[option.name] = option.value;
    }
    if (row.number(3) > 0) {
        rules.max_attempts = row.number(3);
    }
    if (!row.text(4).empty()) {
        rules.deadline = safe_line(row.text(4));
    }
    Statement files{database, "SELECT key, bytes FROM contest_files WHERE contest = ?"};
    for (files.with(rules.contest); files.step();) {
        rules.files[files.text(0)] = files.text(1);
    }
    return rules;
}

void add_secret_seed(const Database& database, const Rules& rules, std::uint64_t seed) {
    const auto has_row_in = [&](std::string_view table) {
        return database.number(
            fmt::format("SELECT 1 FROM {} WHERE contest = ? AND game = ?", table), rules.contest,
            rules.game);
    };
    if (has_row_in("secret_seeds")) {
        return;
    }
    if (has_row_in("attempts")) {
        throw Error{
            "The contest {} cannot have a secret seed, since it has been played with the seed "
            "that follows from its name. Choose another name.",
            rules.contest};
    }
    database.run("INSERT INTO secret_seeds VALUES (?, ?, ?)", rules.contest, rules.game,
                 static_cast<std::int64_t>(seed));
}

}  // namespace

Contests::Contests(const Database& database) {
    if (!has_contest_tables(database)) {
        return;
    }
    Statement rows{
        database, "SELECT name, game, options, max_attempts, deadline FROM contests ORDER BY name"};
    while (rows.step()) {
        rules_.push_back(read_rules(database, rows));
    }
    Statement seeds{database, "SELECT contest, game, seed FROM secret_seeds"};
    while (seeds.step()) {
        secret_seeds_[{seeds.text(0), seeds.text(1)}] = static_cast<std::uint64_t>(seeds.number(2));
    }
}

Contests::Contests(const DataFolder& data) : Contests{open_for_reading(data)} {}

const Rules* Contests::rules(std::string_view contest, std::string_view game) const {
    const auto found = std::ranges::find(rules_, contest, &Rules::contest);
    return found != rules_.end() && (found->game == game || !is_daily(contest)) ? &*found : nullptr;
}

std::optional<std::uint64_t> Contests::secret_seed(const std::string& contest,
                                                   const std::string& game) const {
    const auto found = secret_seeds_.find({contest, game});
    return found == secret_seeds_.end() ? std::nullopt : std::optional{found->second};
}

bool has_contest_tables(const Database& database) {
    return database.has("secret_seeds");
}

void add_rules(const DataFolder& data, const Rules& rules,
               std::optional<std::uint64_t> secret_seed) {
    const Database database = open_for_writing(data, usual_patience);
    Transaction transaction{database, Transaction::Kind::write};
    if (database.number("SELECT 1 FROM contests WHERE name = ?", rules.contest)) {
        throw Error{{AdviceKind::remove_contest, rules.contest},
                    "The contest {} already has rules.",
                    rules.contest};
    }
    database.run("INSERT INTO contests VALUES (?, ?, ?, nullif(?, 0), nullif(?, ''))",
                 rules.contest, rules.game, nlohmann::json(rules.options).dump(),
                 rules.max_attempts.value_or(0), rules.deadline.value_or(""));
    for (const auto& [key, bytes] : rules.files) {
        database.run("REPLACE INTO contest_files VALUES (?, ?, ?)", rules.contest, key,
                     Blob{bytes});
    }
    if (secret_seed) {
        add_secret_seed(database, rules, *secret_seed);
    }
    transaction.commit();
}

void remove_rules(const DataFolder& data, const std::string& contest) {
    const Database database = open_for_writing(data, usual_patience);
    Transaction transaction{database, Transaction::Kind::write};
    database.run("DELETE FROM contests WHERE name = ?", contest);
    database.run("DELETE FROM contest_files WHERE contest = ?", contest);
    database.run(
        "DELETE FROM secret_seeds "
        "WHERE contest = ?1 AND game NOT IN (SELECT game FROM attempts WHERE contest = ?1)",
        contest);
    transaction.commit();
}

}  // namespace host::scores
