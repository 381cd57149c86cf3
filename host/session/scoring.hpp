// Putting the scores of finished runs on the table.
#pragma once

#include "scores/keep.hpp"
#include "scores/tables/store.hpp"
#include "session/live_run.hpp"

#include <optional>
#include <string>
#include <vector>

namespace host::session {

/// A finished run's score, and what became of it.
struct Result {
    std::string game_title{};
    std::string player{};
    /// Its variant is the one that it is stored under.
    Score score{};
    bool assisted = false;
    /// Set once the score is committed.
    std::optional<scores::Receipt> receipt{};
    /// Why a score that belongs on the table is not there.
    std::optional<Error> problem{};
    /// Why its contest turned it down for good, in a sentence.
    std::string refusal{};
};

/// How a run stands, with nothing stored.
Result result_of(const Run& run);

/// The row that the result of a run gets in the table.
scores::Row row_of(const Result& result, const Recording& ended);

/// Stores the score of a run that is over, if it has one for the table. The run's save is then
/// removed, unless there was a problem: store_waiting_scores() tries again.
Result store_score(Session& session, LiveRun& run,
                   const scores::Patience& patience = scores::usual_patience);

/// Stores the scores that earlier runs could not, oldest first, and returns what became of each.
std::vector<Result> store_waiting_scores(Session& session);

/// The rows that `query` asks for, with their text safe to print.
std::vector<scores::Row> top_scores(const Session& session, const scores::Query& query);

}  // namespace host::session
