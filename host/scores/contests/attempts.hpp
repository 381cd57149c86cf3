// The attempts at contests. They count by name, in the order of starting.
#pragma once

#include "core/error.hpp"
#include "scores/contests/rules.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace host::scores {

/// A run that was started in a contest.
struct Attempt {
    std::string run_id{};
    std::string contest{};
    std::string game{};
    std::string player{};
    std::string started_at{};
    /// Within that second.
    std::int64_t started_ms = 0;
};

/// A contest's rules turn a run or its score down, so trying again is no use.
class ContestRefusal : public Error {
public:
    using Error::Error;
};

/// Throws ContestRefusal if the contest is closed, or the player has no attempt left.
void check_entry(const Rules& rules, const std::string& player, std::int64_t earlier_attempts);

/// Checks and commits an attempt in one step, and returns its number among its player's. One that
/// was begun before is not checked or counted again.
std::int64_t begin_attempt(const DataFolder& data, const Attempt& attempt,
                           const Patience& patience);

/// Counts an attempt, once however often it is noted. Only its player can change, since a game may
/// ask for a name after it has started.
void note_attempt(const Database& database, const Attempt& attempt);

std::int64_t count_attempts(const Database& database, const std::string& contest,
                            const std::string& game, const std::string& player);

/// Why an attempt that has been noted gets no score, as a clause: its player had started as many as
/// the rules allow before it. Empty if it may have one.
std::string attempt_refusal(const Database& database, const std::string& run_id);

/// The stored scores that are refused in that way, by id. That comes about when an earlier
/// attempt is noted after them, or rules are added. It reads every attempt that has a limit.
std::map<std::int64_t, std::string> scores_past_limit(const Database& database);

}  // namespace host::scores
