// The game `four` with its verb commands() withheld, so that a random player has to read its
// frames.
#include <gamehost/gamehost.hpp>

#undef GAMEHOST_GAME
#define GAMEHOST_GAME(...)
#include "four/game.cpp"  // NOLINT(bugprone-suspicious-include)

extern "C" GH_EXPORT const gh_game* gamehost_game() {
    return gamehost::bridge::descriptor_of<four::Four, Verb::copy, Verb::key, Verb::turn>();
}
