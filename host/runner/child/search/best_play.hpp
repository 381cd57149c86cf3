// Finds how a game with two seats ends under best play.
#pragma once

#include "runner/child/search/searched_game.hpp"

namespace host::runner::search {

/// Sets the result in `game.found`, for the seat whose turn it is, and a command that gets it: the
/// one that wins soonest, or one that holds the draw, or the one that loses latest.
void find_best_play(SearchedGame& game, const State& start);

}  // namespace host::runner::search
