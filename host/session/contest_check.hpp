// Whether a recorded run belongs in the contest that it names.
#pragma once

#include "recording/history.hpp"
#include "scores/contests/attempts.hpp"
#include "scores/contests/rules.hpp"

#include <optional>
#include <string>

namespace host::session {

/// No recording holds a secret seed, so one that has been read gets it here before it is played.
/// Any other is left as it is. Throws recording::BadRecording if `contests` lacks the seed.
void fill_in_seed(recording::Header& header, const scores::Contests& contests);

/// The same, with the data folder's contests, which are read only if they are needed.
void fill_in_seed(recording::Header& header, const DataFolder& data);

/// Why `setup` is not what `rules` ask for, as a clause. Empty if it is. An option that the game
/// would ask the player for may have any value, unless the rules give it one.
std::string options_refusal(const Setup& setup, const About& game, const scores::Rules& rules);

/// Why the run's score may not stand in its contest, as a clause: its game, seed or options are not
/// the contest's, it had help, or it ended after the deadline. Empty if it may, or if the run is in
/// no contest. `score` is the game's own. scores::attempt_refusal() covers the last rule.
std::string contest_refusal(const recording::History& history, const About& game,
                            const Score& score, const scores::Contests& contests);

/// Empty for a run that is in no contest.
std::optional<scores::Attempt> attempt_of(const recording::History& history);

}  // namespace host::session
