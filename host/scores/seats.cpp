#include "scores/seats.hpp"

#include "core/unicode.hpp"
#include "scores/database/schema.hpp"

namespace host::scores {
namespace {

/// The runs that meet `condition`, which has one parameter, latest first.
std::vector<SeatedRun> seated_runs(const DataFolder& data, std::string_view condition,
                                   const std::string& value) {
    const std::optional<Database> database = open_if_it_has(data, "seats");
    if (!database) {
        return {};
    }
    Statement rows{*database, fmt::format(R"(
        SELECT run_id, game, contest, started_at, first_player, second_player, awaits_friend
        FROM seats WHERE {} ORDER BY started_at DESC, rowid DESC)",
                                          condition)};
    const auto text = [&](int column) { return safe_line(rows.text(column)); };
    std::vector<SeatedRun> runs;
    for (rows.with(value); rows.step();) {
        runs.push_back({.run_id = text(0),
                        .game = text(1),
                        .contest = text(2),
                        .started_at = text(3),
                        .first = text(4),
                        .second = text(5).empty() ? std::nullopt : std::optional{text(5)},
                        .awaits_friend = rows.number(6) != 0});
    }
    return runs;
}

}  // namespace

void add_run(const DataFolder& data, const SeatedRun& run) {
    open_for_writing(data, usual_patience)
        .run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, nullif(?, ''), ?)", run.run_id, run.game,
             run.contest, run.started_at, run.first, run.second.value_or(""),
             run.awaits_friend ? 1 : 0);
}

std::optional<SeatedRun> find_run(const DataFolder& data, const std::string& run_id) {
    const std::vector<SeatedRun> runs = seated_runs(data, "run_id = ?", run_id);
    return runs.empty() ? std::nullopt : std::optional{runs.front()};
}

std::vector<SeatedRun> runs_of(const DataFolder& data, const std::string& player) {
    return seated_runs(data,
                       "(first_player = ?1 OR second_player = ?1) AND "
                       "run_id NOT IN (SELECT run_id FROM runs)",
                       player);
}

bool take_second_seat(const DataFolder& data, const std::string& run_id,
                      const std::string& player) {
    const Database database = open_for_writing(data, usual_patience);
    database.run(
        "UPDATE seats SET second_player = ?, awaits_friend = 0 WHERE run_id = ? AND awaits_friend",
        player, run_id);
    return database.number("SELECT changes()") == 1;
}

void remove_run(const DataFolder& data, const std::string& run_id) {
    const Database database = open_for_writing(data, usual_patience);
    database.run(R"(
        DELETE FROM seats
        WHERE run_id = ? AND (contest = '' OR run_id NOT IN (SELECT run_id FROM runs)))",
                 run_id);
}

std::set<std::int64_t> seated_scores(const DataFolder& data, const std::string& player) {
    std::set<std::int64_t> ids;
    if (const std::optional<Database> database = open_if_it_has(data, "seats")) {
        Statement rows{
            *database,
            "SELECT score_id FROM seats JOIN runs USING (run_id) WHERE first_player = ?"};
        for (rows.with(player); rows.step();) {
            ids.insert(rows.number(0));
        }
    }
    return ids;
}

std::optional<std::int64_t> score_of_run(const DataFolder& data, const std::string& run_id) {
    const std::optional<Database> database = open_if_it_has(data, "runs");
    return database ? database->number("SELECT score_id FROM runs WHERE run_id = ?", run_id)
                    : std::nullopt;
}

void change_seats(const Database& database, const std::string& name,
                  const std::optional<std::string>& new_name) {
    if (new_name) {
        database.run("UPDATE seats SET first_player = ? WHERE first_player = ?", *new_name, name);
        database.run("UPDATE seats SET second_player = ? WHERE second_player = ?", *new_name, name);
        return;
    }
    database.run("DELETE FROM seats WHERE first_player = ?", name);
    database.run("UPDATE seats SET second_player = NULL, awaits_friend = 1 WHERE second_player = ?",
                 name);
}

}  // namespace host::scores
