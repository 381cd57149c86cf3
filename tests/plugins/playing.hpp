// Ways to play and to look at whichever game is linked into the test.
#pragma once

#include <gamehost/harness.hpp>
#include <gamehost/random.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace test {

/// The rows of the latest frame's board, whoever it is for.
std::vector<std::string> board_rows(const gamehost::Harness& game);

/// The latest frame's board, or the named value of its status. Each throws if there is none.
const gamehost::Board& board_of(const gamehost::Harness& game);
const gamehost::Stat& stat_of(const gamehost::Harness& game, std::string_view name);

/// Why the latest command was refused, whoever is told. Empty if it was not.
std::string refusal(const gamehost::Harness& game);

/// The command that a visual front end sends for a key, or "none".
std::string command_for_key(const gamehost::Harness& game, const std::string& key);

/// A proper answer to the latest frame that does not give up.
std::string any_answer(const gamehost::Harness& game, gamehost::Random& random);

int occurrences(std::string_view text, std::string_view part);

/// How far a count of successes may be from its mean: four standard deviations.
double tolerance(int trials, double chance);

}  // namespace test
