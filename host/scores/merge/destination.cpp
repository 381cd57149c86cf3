#include "scores/merge/destination.hpp"

#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/text/rewrite.hpp"

#include <map>
#include <utility>

namespace host::scores {
namespace {

/// A contest, and a player's name in it.
using Entrant = std::pair<std::string, std::string>;

/// The name here of each entrant who has a score here. It differs after a rename on either side.
std::map<Entrant, std::string> local_names(const Database& database,
                                           std::span<const Attempt> attempts) {
    Statement scored{database, R"(
        SELECT player FROM attempts JOIN runs USING (run_id) WHERE run_id = ? AND contest = ?)"};
    std::map<Entrant, std::string> names;
    for (const Attempt& each : attempts) {
        if (scored.with(each.run_id, each.contest).step()) {
            names[{each.contest, each.player}] = scored.text(0);
        }
    }
    return names;
}

}  // namespace

Destination::Destination(const DataFolder& data)
    : data_{data}, database_{open_for_writing(data, usual_patience)} {}

bool Destination::is_removed(const std::string& run_id) const {
    return database_.number("SELECT 1 FROM removed_runs WHERE run_id = ?", run_id).has_value();
}

std::optional<std::int64_t> Destination::score_of(const std::string& run_id) const {
    return database_.number("SELECT score_id FROM runs WHERE run_id = ?", run_id);
}

std::optional<std::string> Destination::player_of_attempt(const std::string& run_id) const {
    Statement row{database_, "SELECT player FROM attempts WHERE run_id = ?"};
    return !score_of(run_id) && row.with(run_id).step() ? std::optional{row.text(0)} : std::nullopt;
}

void Destination::add_attempts(std::span<const Attempt> attempts) const {
    Transaction transaction{database_, Transaction::Kind::write};
    Statement insert{database_, R"(
        INSERT OR IGNORE INTO attempts SELECT ?1, ?2, ?3, ?4, ?5, ?6
        WHERE NOT EXISTS (SELECT 1 FROM removed_runs WHERE run_id = ?1)
          AND NOT EXISTS (SELECT 1 FROM runs WHERE run_id = ?1))"};
    const std::map<Entrant, std::string> names = local_names(database_, attempts);
    for (const Attempt& each : attempts) {
        const auto local = names.find({each.contest, each.player});
        const std::string& player = local == names.end() ? each.player : local->second;
        insert.with(each.run_id, each.contest, each.game, player, each.started_at, each.started_ms);
        insert.step();
    }
    transaction.commit();
}

void Destination::correct_attempt(const VerifiedRun& run) const {
    database_.run("DELETE FROM attempts WHERE run_id = ?", run.stored.run_id);
    if (run.attempt) {
        note_attempt(database_, *run.attempt);
    }
}

std::vector<Arrival> Destination::add(std::span<const VerifiedRun> runs) const {
    Transaction transaction{database_, Transaction::Kind::write};
    for (const VerifiedRun& run : runs) {
        if (!is_removed(run.stored.run_id) && !score_of(run.stored.run_id)) {
            correct_attempt(run);
        }
    }
    RowWriter writer{database_};
    std::map<const About*, TextFile> files;
    std::vector<Arrival> arrivals;
    for (const auto& [stored, game, attempt] : runs) {
        if (is_removed(stored.run_id)) {
            arrivals.push_back({Arrival::Kind::removed});
        } else if (score_of(stored.run_id)) {
            arrivals.push_back({Arrival::Kind::stored_already});
        } else if (auto cause = attempt_refusal(database_, stored.run_id); !cause.empty()) {
            arrivals.push_back({Arrival::Kind::past_limit, std::move(cause)});
        } else {
            if (!files.contains(game)) {
                remember_game(database_, *game);
                files.emplace(game, TextFile{database_, data_, *game, data_.scores_file(game->id)});
            }
            const std::int64_t id = writer.add_played(stored.row, stored.run_id, stored.recording);
            files.at(game).add_pending(id);
            arrivals.push_back({Arrival::Kind::added});
        }
    }
    transaction.commit();
    return arrivals;
}

std::vector<TextUpdate> Destination::finish(std::span<const Row> withdrawn) const {
    std::vector<TextUpdate> problems = update_text_files(database_, data_, write_pending);
    if (withdrawn.empty()) {
        return problems;
    }
    Transaction transaction{database_, Transaction::Kind::write};
    for (const Row& row : withdrawn) {
        database_.run("DELETE FROM scores WHERE id = ?", row.id);
    }
    const auto take_out_withdrawn = [&](const TextFile& file) { take_out(file, withdrawn); };
    for (TextUpdate& problem : update_text_files(database_, data_, take_out_withdrawn)) {
        if (std::ranges::find(problems, problem.file, &TextUpdate::file) == problems.end()) {
            problems.push_back(std::move(problem));
        }
    }
    transaction.commit();
    return problems;
}

}  // namespace host::scores
