// The baseline for `simulate`: each game's own code, called in a loop in this process.
#pragma once

#include <cstdint>
#include <string_view>

namespace bench {

/// Plays the games that `gamehost simulate ID --seed SEED --games GAMES` does, with the same
/// player, and returns how many commands they took.
std::uint64_t play_directly(std::string_view id, std::uint64_t seed, std::uint64_t games);

}  // namespace bench
