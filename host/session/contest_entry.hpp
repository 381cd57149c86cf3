// Entering a contest: the run's seed and options, and the count of its attempt.
#pragma once

#include "session/start.hpp"

#include <string>

namespace host::session {

/// `game`, with the options that the rules of `contest` give, if it has any, as its defaults.
About with_contest_defaults(const About& game, const std::string& contest, const DataFolder& data);

/// The recording of a run that is about to start in the plan's contest. It counts no attempt yet.
/// Throws UsageError if the plan goes against the contest's rules, and scores::ContestRefusal if
/// the contest is closed or the player has no attempt left.
Recording begin_contest_recording(const Session& session, const Plan& plan, const About& game);

/// Counts the attempt of a run that is about to be shown, unless it has been counted, and returns
/// what to tell the player of the contest. If there are rules, this throws unless the attempt is
/// both allowed and committed.
std::string count_attempt(const DataFolder& data, const Run& run);

/// Counts the run's attempt under the name that it has now, and does not wait long to do so. It is
/// for a contest with no rules here, where a failure costs the player nothing and is passed over.
void try_to_note_attempt(const DataFolder& data, const Run& run);

/// False if the run is in a contest that would refuse its player another.
bool may_play_again(const Session& session, const Run& run);

}  // namespace host::session
