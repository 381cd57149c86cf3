#include "session/scoring.hpp"

#include "core/unicode.hpp"
#include "recording/saves.hpp"
#include "session/resume.hpp"

#include <algorithm>
#include <utility>

namespace host::session {

Result result_of(const Run& run) {
    return {.game_title = run.game().title,
            .player = run.history().player(),
            .score = run.step().score,
            .assisted = run.is_assisted()};
}

Result store_score(const Session& session, LiveRun& run, scores::Patience patience) {
    const Recording& recording = run.run().recording();
    Result result = result_of(run.run());
    const bool is_saved = run.is_saved();
    std::optional<recording::RecordingFile> save = run.take_save();
    try {
        if (run.is_stored() && result.score.ranked) {
            result.receipt = scores::keep(session.data, run.run().game(),
                                          {.run_id = recording.header.run_id,
                                           .player = result.player,
                                           .score = result.score,
                                           .assisted = result.assisted,
                                           .played_at = recording.events.back().text,
                                           .recording = recording::to_lines(recording)},
                                          recording.header.local.scores_file, patience);
        }
    } catch (const std::exception& error) {
        result.problem = as_error(error);
        result.is_waiting = is_saved;
    }
    if (save && !result.is_waiting) {
        recording::remove_save(*std::move(save));
    }
    return result;
}

std::vector<Result> store_waiting_scores(Session& session) {
    clear_drafts(session.data);
    // Whoever makes this second try has come to do something else.
    constexpr scores::Patience patience{500};
    std::vector<recording::SaveFile> saves = recording::list_saves(session.data.saves());
    std::erase_if(saves, [](const recording::SaveFile& save) { return !save.has_ended; });
    std::ranges::reverse(saves);

    std::vector<Result> results;
    for (const recording::SaveFile& save : saves) {
        try {
            if (auto run = resume_save(session, save.path);
                run && results.emplace_back(store_score(session, *run, patience)).problem) {
                break;  // The database is at fault, so the rest would fail too.
            }
        } catch (const std::exception& error) {
            results.push_back({.problem = as_error(error), .is_waiting = true});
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
