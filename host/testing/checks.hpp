// The checks, for check.cpp to put in order.
//
// A check plays many runs, and throws Problem or runner::Fault if one goes wrong.
// GameUnderTest::played then has the moves that led there. A check's retry looks for the same thing
// along one script, in a fresh process.
#pragma once

#include "testing/game_under_test.hpp"

namespace host::testing {

// descriptor_checks.cpp
void check_descriptor(GameUnderTest& tested);
/// Throws Problem if the host had to mend `text` to make it safe.
void check_text(std::string_view text, std::string_view what);

// play_checks.cpp
void check_random_play(GameUnderTest& tested);
void retry_play(GameUnderTest& tested, const Script& plan);
/// Throws Problem if the score of `playout` disagrees with what its game says elsewhere.
void check_score(const About& game, const Playout& playout);

// option_checks.cpp
void check_options(GameUnderTest& tested);

// action_checks.cpp
void check_actions(GameUnderTest& tested);
void retry_actions(GameUnderTest& tested, const Script& plan);

// input_checks.cpp
void check_odd_commands(GameUnderTest& tested);
void check_leave(GameUnderTest& tested);

// state_checks.cpp. These compare a game with a reference, and so their retries record one first.
void check_determinism(GameUnderTest& tested);
void retry_determinism(GameUnderTest& tested, const Script& plan);
void check_isolation(GameUnderTest& tested);
void retry_isolation(GameUnderTest& tested, const Script& plan);
void check_purity(GameUnderTest& tested);
void retry_purity(GameUnderTest& tested, const Script& plan);

// The rest are each for a game that has the verb.

// copy_checks.cpp
void check_copy(GameUnderTest& tested);
void retry_copy(GameUnderTest& tested, const Script& plan);

// key_checks.cpp
void check_key(GameUnderTest& tested);

// choice_checks.cpp
void check_choices(GameUnderTest& tested);
void retry_choices(GameUnderTest& tested, const Script& plan);
void check_hint(GameUnderTest& tested);
void retry_hint(GameUnderTest& tested, const Script& plan);

}  // namespace host::testing
