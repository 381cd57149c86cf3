// The computer's choice of a move, in a game with two seats of which it knows nothing.
#pragma once

#include "runner/child/search/searched_game.hpp"

#include <cstdint>

namespace host::runner::search {

/// Keeps the best command so far in `game.found`, until `work` is done or the result is proved.
/// The choice depends on nothing but its arguments. A change to it must raise search_version.
void find_good_move(SearchedGame& game, const State& start, std::uint64_t work, std::uint64_t seed);

}  // namespace host::runner::search
