#include "scores/keep.hpp"

#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/tables/ranking.hpp"
#include "scores/text/text_file.hpp"

namespace host::scores {
namespace {

std::int64_t add_run(const Database& database, const About& game, const Result& result,
                     const Path& file) {
    remember_game(database, game);
    const std::int64_t id =
        RowWriter{database}.add({.game = game.id,
                                 .variant = result.score.variant,
                                 .player = result.player,
                                 .score = result.score.value,
                                 .outcome = std::string{name_of(result.score.outcome)},
                                 .assisted = result.assisted,
                                 .details = result.score.details,
                                 .played_at = result.played_at});
    database.run("INSERT INTO runs VALUES (?, ?, ?)", id, result.run_id, result.recording);
    database.run("INSERT INTO unlogged VALUES (?, ?)", id, key_of(file));
    return id;
}

}  // namespace

Receipt keep(const DataFolder& data, const About& game, const Result& result,
             const std::optional<Path>& scores_file, Patience patience) {
    const Path file = scores_file.value_or(data.scores_file(game.id));
    const Database database = open_for_writing(data, patience);
    Transaction transaction{database, Transaction::Kind::write};
    const std::optional<std::int64_t> earlier =
        database.number("SELECT score_id FROM runs WHERE run_id = ?", result.run_id);
    const std::int64_t id = earlier ? *earlier : add_run(database, game, result, file);
    const Standing standing = standing_of(database, id);
    transaction.commit();

    const Entry entry = make_entry(game, result.player, result.score.value, result.score.details);
    TextUpdate update = try_update(game, file, [&] {
        if (game.score_layout == ScoreLayout::log) {
            log_due(database, game, file);
            return true;
        }
        // What the file holds may be this very run, from an earlier call.
        return offer_due(database, game, file) == id ||
               (earlier && read_entries(game, file) == std::vector{entry});
    });
    return {.id = id,
            .rank = standing.rank,
            .out_of = standing.out_of,
            .text_file = file,
            .text_state = update.state,
            .text_problem = std::move(update.problem)};
}

}  // namespace host::scores
