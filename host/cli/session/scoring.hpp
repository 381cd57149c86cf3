// Putting a finished run's score on the table, and telling the player what became of it.
#pragma once

#include "cli/command.hpp"
#include "play/journal.hpp"
#include "play/run.hpp"
#include "scores/tables/store.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace host::cli {

struct Scored {
    std::vector<std::string> lines{};
    Exit status = Exit::done;
    /// Set once the score is committed.
    std::optional<std::int64_t> id{};
};

/// "Score 12 (3x5, assisted)".
std::string describe_score(const play::Run& run);

/// Stores the score of a run that has ended, if it has one for the table, and then clears its save.
/// If storing fails, the save stays for store_waiting_scores().
Scored store_score(const Context& context, const play::Run& run, std::optional<play::Journal> save);

/// Stores the scores that earlier runs could not, and returns what there is to say about that.
std::vector<std::string> store_waiting_scores(Context& context);

/// The rows that `query` asks for, with their text safe to print.
std::vector<scores::Row> top_scores(const Context& context, const scores::Query& query);

}  // namespace host::cli
