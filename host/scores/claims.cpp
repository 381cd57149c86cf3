#include "scores/claims.hpp"

#include "core/nearest.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "scores/database/schema.hpp"

namespace host::scores {
namespace {

std::optional<Claim> claim_in(const Database& database, const std::string& name) {
    Statement row{database, "SELECT name, token_hash FROM claims WHERE folded = ?"};
    if (!row.with(folded_name(name)).step()) {
        return std::nullopt;
    }
    return Claim{repair_utf8(row.text(0)), row.text(1)};
}

/// A name that was freed keeps its seats, so whoever claims it again gets the spelling that has
/// them.
std::string seated_spelling(const Database& database, const std::string& name) {
    const std::string folded = folded_name(name);
    Statement rows{database, R"(
        SELECT first_player FROM seats
        UNION SELECT second_player FROM seats WHERE second_player NOT NULL)"};
    while (rows.step()) {
        if (std::string seated = safe_line(rows.text(0)); folded_name(seated) == folded) {
            return seated;
        }
    }
    return name;
}

/// Without a token's hash, those of every token.
std::vector<std::string> names_in_claims(const DataFolder& data,
                                         const std::optional<std::string>& token_hash) {
    std::vector<std::string> names;
    if (const std::optional<Database> database = open_if_it_has(data, "claims")) {
        Statement rows{*database,
                       token_hash ? "SELECT name FROM claims WHERE token_hash = ? ORDER BY rowid"
                                  : "SELECT name FROM claims"};
        if (token_hash) {
            rows.with(*token_hash);
        }
        while (rows.step()) {
            names.push_back(safe_line(rows.text(0)));
        }
    }
    return names;
}

}  // namespace

std::optional<Claim> find_claim(const DataFolder& data, const std::string& name) {
    const std::optional<Database> database = open_if_it_has(data, "claims");
    return database ? claim_in(*database, name) : std::nullopt;
}

std::set<Claim> lapsed_claims(const DataFolder& data, std::set<Claim> claims) {
    if (const std::optional<Database> database = open_if_it_has(data, "claims")) {
        const Transaction reading{*database, Transaction::Kind::read};
        std::erase_if(claims,
                      [&](const Claim& claim) { return claim_in(*database, claim.name) == claim; });
    }
    return claims;
}

std::vector<std::string> claimed_names(const DataFolder& data, const std::string& token_hash) {
    return names_in_claims(data, token_hash);
}

std::optional<Claim> add_claim(const DataFolder& data, const std::string& name,
                               const std::string& token_hash) {
    if (std::optional<Claim> standing = find_claim(data, name)) {
        return standing;
    }
    const Database database = open_for_writing(data, usual_patience);
    database.run(R"(
        INSERT OR IGNORE INTO claims SELECT ?1, ?2, ?3, ?4
        WHERE (SELECT count(*) FROM claims WHERE token_hash = ?3) < ?5
          AND (SELECT count(*) FROM claims) < ?6)",
                 folded_name(name), seated_spelling(database, name), token_hash, timestamp_now(),
                 max_names_of_token, max_claims);
    return claim_in(database, name);
}

std::string remove_claim(const DataFolder& data, const std::string& name) {
    const std::optional<Claim> claim = find_claim(data, name);
    if (!claim) {
        throw Error{"No browser has claimed the name {}.{}", in_quotes(name),
                    did_you_mean(name, names_in_claims(data, std::nullopt))};
    }
    const Database database = open_for_writing(data, usual_patience);
    Transaction transaction{database, Transaction::Kind::write};
    database.run("DELETE FROM claims WHERE folded = ?", folded_name(name));
    database.run("DELETE FROM seats WHERE first_player = ? AND run_id IN (SELECT run_id FROM runs)",
                 claim->name);
    transaction.commit();
    return claim->name;
}

void change_claim(const Database& database, const std::string& name,
                  const std::optional<std::string>& new_name) {
    if (new_name) {
        database.run("UPDATE OR IGNORE claims SET folded = ?, name = ? WHERE name = ?",
                     folded_name(*new_name), *new_name, name);
    }
    if (new_name != name) {
        database.run("DELETE FROM claims WHERE name = ?", name);
    }
}

}  // namespace host::scores
