#include "scores/merge/source.hpp"

#include "core/identifier.hpp"
#include "core/player_name.hpp"
#include "core/timestamp.hpp"
#include "core/unicode.hpp"
#include "platform/file.hpp"

#include <gamehost/words.hpp>

namespace host::scores {
namespace {

/// Makes sure that reading a table computes nothing, and gives no more than the file holds. A view,
/// a virtual table or a generated column could compute anything. A long default, or a page that
/// stands twice in a table, could make a small file read as a vast one.
void check_table(const Database& database, std::string_view name) {
    constexpr std::string_view is_stored =
        "SELECT 1 FROM sqlite_schema WHERE name = ? AND type = 'table' AND rootpage > 0";
    constexpr std::string_view computes =
        "SELECT 1 FROM pragma_table_xinfo(?) WHERE hidden OR length(dflt_value) > 100";
    if (!database.has(name)) {
        throw BadSource{"it is another program's database, with no table \"{}\"", name};
    }
    if (!database.number(is_stored, name) || database.number(computes, name)) {
        throw BadSource{"its \"{}\" is not a table as gamehost makes it", name};
    }
    Statement check{database, fmt::format("PRAGMA quick_check({})", name)};
    if (!check.step() || check.text(0) != "ok") {
        throw BadSource{"its table \"{}\" is damaged", name};
    }
}

/// Makes sure that a row is found without a search. A primary key with no index is the rowid.
void check_key(const Database& database, std::string_view table, std::string_view key) {
    if (!database.number("SELECT 1 FROM pragma_table_xinfo(?) WHERE name = ? AND pk", table, key) ||
        database.number("SELECT 1 FROM pragma_index_list(?) WHERE origin = 'pk'", table)) {
        throw BadSource{"its \"{}\" is not a table as gamehost makes it", table};
    }
}

bool is_well_formed(const Attempt& attempt) {
    constexpr std::int64_t last_millisecond = 999;
    return is_identifier(attempt.run_id) && is_identifier(attempt.contest) &&
           is_identifier(attempt.game) && !name_refusal(attempt.player) &&
           attempt.player == gamehost::trim(attempt.player) && is_timestamp(attempt.started_at) &&
           attempt.started_ms >= 0 && attempt.started_ms <= last_millisecond;
}

}  // namespace

bool is_database(const Path& file) {
    constexpr std::string_view start = "SQLite format 3";
    return platform::File{file, platform::File::Mode::read}.read(0, start.size()) == start;
}

Source::Source(const Path& file) : database_{Database::open_untrusted(file)} {
    for (const auto& [table, key] : {std::pair{"scores", "id"}, std::pair{"runs", "score_id"}}) {
        check_table(database_, table);
        check_key(database_, table, key);
    }
    for (Statement rows{database_, "SELECT id FROM scores NOT INDEXED"}; rows.step();) {
        ids_.push_back(rows.number(0));
    }
}

std::optional<Stored> Source::find(std::int64_t id) const {
    // No played score has text as long as these cuts, and longer text would only be slow to report.
    Statement row{database_, R"(
        SELECT id, substr(game, 1, 200), substr(variant, 1, 200), substr(player, 1, 200), score,
               substr(outcome, 1, 200), assisted, substr(details, 1, 10000), substr(source, 1, 200),
               substr(played_at, 1, 200),
               (SELECT substr(run_id, 1, 200) FROM runs WHERE score_id = ?1),
               (SELECT recording FROM runs WHERE score_id = ?1), substr(details, 1, 10000), 0
        FROM scores WHERE id = ?1)"};
    return read_stored(row.with(id));
}

std::vector<Attempt> Source::attempts() const {
    std::vector<Attempt> attempts;
    if (!database_.has("attempts")) {
        return attempts;
    }
    check_table(database_, "attempts");
    Statement rows{database_,
                   "SELECT run_id, contest, game, player, started_at, started_ms FROM attempts"};
    while (rows.step()) {
        if (attempts.size() == max_source_attempts) {
            throw BadSource{"it has more than the limit of {} attempts", max_source_attempts};
        }
        attempts.push_back(
            {rows.text(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.number(5)});
        if (!is_well_formed(attempts.back())) {
            throw BadSource{"the run {} in its table \"attempts\" is not as gamehost writes one",
                            in_quotes(attempts.back().run_id)};
        }
    }
    return attempts;
}

}  // namespace host::scores
