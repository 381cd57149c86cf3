// Keeping a finished run's score: in the database, and then in the game's scores.txt.
#pragma once

#include "core/folders.hpp"
#include "core/model.hpp"
#include "scores/contests/attempts.hpp"
#include "scores/limits.hpp"
#include "scores/row.hpp"
#include "scores/text_update.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace host::scores {

/// A run that has ended with a score for the table.
struct Result {
    /// Its id and its rank are not known yet.
    Row row{};
    /// Tells this run from every other.
    std::string run_id{};
    /// The whole recording, as it would be in a file.
    std::string recording{};
    /// Set for a run in a contest.
    std::optional<Attempt> attempt{};
};

/// A game asks for another order or layout than its table has. The table stays as it is, and the
/// score is ranked and written in the table's way.
struct Disagreement {
    About table{};
    About game{};
    Path database{};
};

/// What became of a score that is now committed.
struct Receipt {
    std::int64_t id = 0;
    /// Its place among the scores of its game and variant, and how many of those there are.
    std::int64_t rank = 0;
    std::int64_t out_of = 0;
    TextUpdate text{};
    std::optional<Disagreement> disagreement{};
};

/// Stores `result` exactly once, in the database and in the text file (`scores_file`, or else the
/// game's own), however often it is called for one run and wherever an earlier call was killed.
/// A score that misses the text file reaches it along with the next one that is meant for it.
/// Throws, leaving every file as it was, if the database does not take it. That is a
/// ContestRefusal for an attempt past its contest's limit.
Receipt keep(const DataFolder& data, const About& played, const Result& result,
             const std::optional<Path>& scores_file, const Patience& patience = usual_patience);

}  // namespace host::scores
