#include "scores/keep.hpp"

#include "core/words.hpp"
#include "scores/database/rows.hpp"
#include "scores/database/schema.hpp"
#include "scores/text/text_file.hpp"

namespace host::scores {
namespace {

std::int64_t add_run(const Database& database, const Result& result) {
    if (result.attempt) {
        note_attempt(database, *result.attempt);
        if (const auto refusal = attempt_refusal(database, result.run_id); !refusal.empty()) {
            throw ContestRefusal{"{}", as_sentence(refusal)};
        }
    }
    return RowWriter{database}.add_played(result.row, result.run_id, result.recording);
}

/// Counts a stored score's place, as the high_scores view defines it.
Receipt rank_of(const Database& database, std::int64_t id) {
    Statement counts{database, R"(
        SELECT 1 + count(*) FILTER (WHERE iif(other.score = own.score, other.id < own.id,
                                              (other.score < own.score) = (score_order IS 'low'))),
               count(*)
        FROM scores AS own LEFT JOIN games ON games.id = own.game
        CROSS JOIN scores AS other USING (game, variant) WHERE own.id = ?)"};
    counts.with(id).step();
    return {.id = id, .rank = counts.number(0), .out_of = counts.number(1)};
}

}  // namespace

Receipt keep(const DataFolder& data, const About& played, const Result& result,
             const std::optional<Path>& scores_file, const Patience& patience) {
    const Database database = open_for_writing(data, patience);
    Transaction transaction{database, Transaction::Kind::write};
    const About game = remember_game(database, played);
    const TextFile file{database, data, game, scores_file.value_or(data.scores_file(game.id))};
    const std::optional<std::int64_t> earlier =
        database.number("SELECT score_id FROM runs WHERE run_id = ?", result.run_id);
    Receipt receipt = rank_of(database, earlier ? *earlier : add_run(database, result));
    if (!earlier) {
        file.add_pending(receipt.id);
    }
    transaction.commit();
    if (!is_same_table(game, played)) {
        receipt.disagreement = {game, played, data.database()};
    }

    const Entry entry = make_entry(game, result.row.player, result.row.score, result.row.details);
    receipt.text = file.try_update([&] {
        if (game.score_layout == ScoreLayout::log) {
            append_to_log(file);
            return true;
        }
        // What the file holds may be this very run, from an earlier call.
        return file.offer_pending() == receipt.id || (earlier && file.read() == std::vector{entry});
    });
    return receipt;
}

}  // namespace host::scores
