#include "session/scoring.hpp"

#include "core/advice.hpp"
#include "core/unicode.hpp"
#include "core/words.hpp"
#include "scores/contests/name.hpp"
#include "scores/database/schema.hpp"
#include "session/contest_check.hpp"
#include "session/difference.hpp"
#include "session/namesake.hpp"
#include "session/resume.hpp"

#include <algorithm>
#include <utility>

namespace host::session {
namespace {

/// What the store needs to know of a run that is over, beside its history.
struct Finished {
    About game;
    Score score;
};

Result result_of(const recording::History& history, const Finished& finished) {
    Score score = finished.score;
    score.variant = scores::stored_variant(history.recording().header.contest, score.variant);
    return {.game_title = finished.game.title,
            .player = history.player(),
            .score = std::move(score),
            .assisted = history.is_assisted() || finished.score.cheated};
}

/// The result with its receipt, or with its contest's refusal.
Result keep_score(const Session& session, const recording::History& history,
                  const Finished& finished, const scores::Patience& patience) {
    const Recording& recording = history.recording();
    const std::optional<scores::Attempt> attempt = attempt_of(history);
    Result result = result_of(history, finished);
    if (attempt) {
        const scores::Contests contests{scores::open_for_writing(session.data, patience)};
        if (const auto refusal = contest_refusal(history, finished.game, finished.score, contests);
            !refusal.empty()) {
            result.refusal = as_sentence(refusal);
            return result;
        }
    }
    try {
        result.receipt = scores::keep(session.data, finished.game,
                                      {.row = row_of(result, recording),
                                       .run_id = recording.header.run_id,
                                       .recording = recording::to_lines(recording),
                                       .attempt = attempt},
                                      recording.header.local.scores_file, patience);
    } catch (const scores::ContestRefusal& refusal) {
        result.refusal = refusal.what();
    }
    return result;
}

/// The game as it is installed or, if it has gone, as the database last knew it.
About game_of(Session& session, const recording::Header& header) {
    try {
        return load_saved_game(session, header).runner.about();
    } catch (const Error&) {
        const std::vector<About> known = scores::Store{session.data}.games();
        const auto found = std::ranges::find(known, header.game, &About::id);
        if (found == known.end()) {
            throw;
        }
        return *found;
    }
}

/// The recorded result stands, whatever the game has become. The run is played again only if it has
/// none, or if its own library has gone and may not have been the installed game.
Finished waiting_result(Session& session, const recording::History& history) {
    const Recording& recording = history.recording();
    if (const auto problem = namesake_problem(session, recording.header)) {
        throw Error{{AdviceKind::remove_save, recording.header.run_id}, "{}", *problem};
    }
    const std::optional<Path>& library = recording.header.local.library;
    if (recording.result && (!library || platform::stamp_of(*library))) {
        return {game_of(session, recording.header), *recording.result};
    }
    const Run run{load_saved_game(session, recording.header).runner, history};
    if (const auto difference = describe_difference(history, run.step().score);
        !difference.empty()) {
        throw recording::BadRecording{"its library has gone, and {}", difference};
    }
    return {run.game(), run.step().score};
}

}  // namespace

Result result_of(const Run& run) {
    return result_of(run.history(), {run.game(), run.step().score});
}

scores::Row row_of(const Result& result, const Recording& ended) {
    return {.game = ended.header.game,
            .variant = result.score.variant,
            .player = result.player,
            .score = result.score.value,
            .outcome = std::string{name_of(result.score.outcome)},
            .assisted = result.assisted,
            .details = result.score.details,
            .played_at = ended.events.back().text};
}

Result store_score(Session& session, LiveRun& run, const scores::Patience& patience) {
    const recording::History& history = run.run().history();
    const Finished finished{run.run().game(),
                            history.recording().result.value_or(run.run().step().score)};
    Result result = result_of(history, finished);
    try {
        if (run.is_stored() && result.score.ranked) {
            result = keep_score(session, history, finished, patience);
        }
        run.remove_save();
    } catch (const std::exception& error) {
        result.problem = as_error(error);
    }
    return result;
}

std::vector<Result> store_waiting_scores(Session& session) {
    clear_drafts(session.data);
    // Whoever makes this second try has come to do something else.
    const scores::Patience patience{std::chrono::milliseconds{500}};
    std::vector<recording::SaveFile> saves = recording::list_saves(session.data.saves());
    std::erase_if(saves, [](const recording::SaveFile& save) { return !save.has_ended; });
    std::ranges::reverse(saves);

    std::vector<Result> results;
    for (const recording::SaveFile& save : saves) {
        bool is_storing = false;
        try {
            if (const auto lock = recording::lock_save(save.path)) {
                Recording recording = recording::read_save(*lock);
                fill_in_seed(recording.header, session.data);
                const recording::History history{std::move(recording)};
                const Finished finished = waiting_result(session, history);
                is_storing = true;
                if (finished.score.ranked) {
                    results.push_back(keep_score(session, history, finished, patience));
                }
                recording::remove_save(save.path);
            }
        } catch (const recording::BadRecording& bad) {
            results.push_back({.problem = unusable_save(save, bad)});
        } catch (const std::exception& error) {
            results.push_back({.problem = as_error(error)});
            if (is_storing) {
                break;  // The database is at fault, so the rest would fail too.
            }
        }
    }
    return results;
}

std::vector<scores::Row> top_scores(const Session& session, const scores::Query& query) {
    std::vector<scores::Row> rows = scores::Store{session.data}.top(query);
    for (scores::Row& row : rows) {
        for (std::string* text : {&row.variant, &row.player, &row.outcome, &row.played_at}) {
            *text = safe_line(*text);
        }
        for (Detail& detail : row.details) {
            detail.name = safe_line(detail.name);
        }
    }
    return rows;
}

}  // namespace host::session
