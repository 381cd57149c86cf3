#include "scores/players.hpp"

#include "core/unicode.hpp"
#include "scores/claims.hpp"
#include "scores/contests/rules.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/seats.hpp"
#include "scores/text/rewrite.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace host::scores {
namespace {

std::vector<std::int64_t> recordings_with(const Database& database, const std::string& name) {
    Statement rows{database, "SELECT score_id FROM runs WHERE instr(recording, ?)"};
    std::vector<std::int64_t> ids;
    for (rows.with(nlohmann::json(repair_utf8(name)).dump()); rows.step();) {
        ids.push_back(rows.number(0));
    }
    return ids;
}

/// The name as a log spells it.
std::string name_in_log(const std::string& name) {
    return make_entry(About{}, name, 0, {}).player;
}

/// Returns the scores that it deleted.
std::vector<Row> delete_rows(const Database& database, const PlayerChange& change) {
    std::vector<Row> deleted;
    Statement rows{database, fmt::format("SELECT {} FROM scores WHERE player = ?", row_columns)};
    for (rows.with(change.name); rows.step();) {
        deleted.push_back(read_row(rows));
    }
    database.run(R"(
        INSERT OR IGNORE INTO removed_runs
        SELECT run_id FROM scores CROSS JOIN runs ON score_id = id WHERE player = ?1
        UNION ALL SELECT run_id FROM attempts WHERE player = ?1)",
                 change.name);
    for (const std::string& run_id : change.other_runs) {
        database.run("INSERT OR IGNORE INTO removed_runs VALUES (?)", run_id);
    }
    database.run("DELETE FROM scores WHERE player = ?", change.name);
    database.run("DELETE FROM attempts WHERE player = ?", change.name);
    return deleted;
}

void edit_recordings(const Database& database, const PlayerChange& change) {
    Statement run{database,
                  "SELECT recording, player FROM runs JOIN scores ON id = score_id WHERE id = ?"};
    for (const std::int64_t id : recordings_with(database, change.name)) {
        if (run.with(id).step()) {
            const std::string edited =
                change.edit_recording(run.text(0), change.new_name.value_or(run.text(1)));
            run.reset();
            database.run("UPDATE runs SET recording = ? WHERE score_id = ?", edited, id);
        }
    }
}

/// It goes by the name, so it also reaches lines that the database knows nothing of.
void edit_log(const TextFile& log, const PlayerChange& change) {
    const std::string name = name_in_log(change.name);
    rewrite(log, [&](std::vector<Entry>& entries) {
        if (!change.new_name) {
            std::erase_if(entries, [&](const Entry& entry) { return entry.player == name; });
            return;
        }
        const std::string new_name = name_in_log(*change.new_name);
        for (Entry& entry : entries) {
            entry.player = entry.player == name ? new_name : entry.player;
        }
    });
}

}  // namespace

NameInScores find_in_scores(const DataFolder& data, const std::string& name) {
    const Database database = open_for_reading(data);
    NameInScores found{.recordings = recordings_with(database, name)};
    Statement games{database, "SELECT game, count(*) FROM scores WHERE player = ? GROUP BY game"};
    for (games.with(name); games.step();) {
        found.scores[safe_line(games.text(0))] += games.number(1);
    }
    if (has_contest_tables(database)) {
        found.attempts =
            database.number("SELECT count(*) FROM attempts WHERE player = ?", name).value_or(0);
    }
    const std::optional<Claim> claim = find_claim(data, name);
    found.is_claimed = claim && claim->name == name;
    found.seats = std::ssize(runs_of(data, name));
    // A name with a stray space must not be taken for the one that a log would make of it.
    const std::string in_log = found.scores.empty() ? name : name_in_log(name);
    update_text_files(database, data, [&](const TextFile& file) {
        if (file.game.score_layout == ScoreLayout::log) {
            found.text_lines += std::ranges::count(file.read(), in_log, &Entry::player);
        }
    });
    return found;
}

std::vector<std::string> player_names(const DataFolder& data) {
    const Database database = open_for_reading(data);
    std::vector<std::string> names;
    for (Statement rows{database, "SELECT DISTINCT player FROM scores"}; rows.step();) {
        names.push_back(safe_line(rows.text(0)));
    }
    return names;
}

std::vector<TextUpdate> change_player(const DataFolder& data, const PlayerChange& change) {
    const Database database = open_for_writing(data, usual_patience);
    // Without this, the name could still be read in the parts of the file that become free.
    database.run_script("PRAGMA secure_delete = ON");
    // A file that fails here fails again below, if it has to be changed.
    update_text_files(database, data, write_pending);

    Transaction transaction{database, Transaction::Kind::write};
    std::vector<Row> deleted;
    if (change.new_name) {
        database.run("UPDATE scores SET player = ? WHERE player = ?", *change.new_name,
                     change.name);
        database.run("UPDATE attempts SET player = ? WHERE player = ?", *change.new_name,
                     change.name);
    } else {
        deleted = delete_rows(database, change);
    }
    change_claim(database, change.name, change.new_name);
    change_seats(database, change.name, change.new_name);
    edit_recordings(database, change);
    std::vector<TextUpdate> problems = update_text_files(database, data, [&](const TextFile& file) {
        if (file.game.score_layout == ScoreLayout::log) {
            edit_log(file, change);
        } else {
            take_out(file, deleted);
        }
    });
    transaction.commit();
    return problems;
}

}  // namespace host::scores
