// How a game stands.
#pragma once

#include "gamehost.h"

#include <cstdint>
#include <string>
#include <vector>

namespace gamehost {

enum class Outcome : std::uint32_t {
    playing = GH_OUTCOME_PLAYING,
    won = GH_OUTCOME_WON,
    lost = GH_OUTCOME_LOST,
    quit = GH_OUTCOME_QUIT,
    draw = GH_OUTCOME_DRAW,
};

/// A named figure that is stored with a score, such as the hit points left.
struct Detail {
    std::string name{};
    std::int64_t value = 0;

    bool operator==(const Detail&) const = default;
};

struct Score {
    std::int64_t value = 0;
    /// `playing` until the game is over, and not afterwards.
    Outcome outcome = Outcome::playing;
    /// Whether the score goes on the table once the game is over.
    bool ranked = true;
    bool cheated = false;
    /// Only scores of one variant are ranked together. Empty is the usual game.
    std::string variant{};
    std::vector<Detail> details{};
    /// Such as "Red wins". At the end, it takes the place of the host's words for the outcome.
    std::string headline{};

    bool operator==(const Score&) const = default;
};

}  // namespace gamehost
