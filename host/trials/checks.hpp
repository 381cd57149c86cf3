// The checks, for check.cpp to put in order.
//
// A check searches for a failure, and throws Flaw or runner::Fault with Subject::played showing the
// way there. Its retry looks for the same failure along one script, in a fresh process.
#pragma once

#include "trials/subject.hpp"

namespace host::trials {

// descriptor_checks.cpp
void check_descriptor(Subject& subject);
/// Throws Flaw if the host had to mend `text` to make it safe.
void check_text(std::string_view text, std::string_view what);

// play_checks.cpp
void check_random_play(Subject& subject);
void check_options(Subject& subject);
void retry_play(Subject& subject, const Script& plan);

// action_checks.cpp
void check_actions(Subject& subject);
void retry_actions(Subject& subject, const Script& plan);

// input_checks.cpp
void check_odd_commands(Subject& subject);
void check_leave(Subject& subject);

// state_checks.cpp. These compare a game with a sample, and so their retries record one first.
void check_determinism(Subject& subject);
void retry_determinism(Subject& subject, const Script& plan);
void check_isolation(Subject& subject);
void retry_isolation(Subject& subject, const Script& plan);
void check_purity(Subject& subject);
void retry_purity(Subject& subject, const Script& plan);

}  // namespace host::trials
