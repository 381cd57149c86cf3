// The second seat of a game that has two: who takes it, and what that does to the score.
#pragma once

#include "recording/history.hpp"
#include "runner/searcher.hpp"

#include <cstddef>
#include <optional>

namespace host::session {

using recording::Against;
using recording::Opponent;

/// What a player asks of the second seat. Whatever is left out has its default.
struct OpponentChoice {
    std::optional<Against> against{};
    std::optional<runner::Strength> strength{};

    bool operator==(const OpponentChoice&) const = default;
};

inline bool has_two_seats(const About& game) {
    return game.has(Verb::turn);
}

inline bool computer_can_play(const About& game) {
    return has_two_seats(game) && runner::is_open_to_search(game) && !game.is_real_time();
}

/// Empty for a game of one seat. The default is the computer if it can play the game, and else a
/// human. Throws UsageError for a choice that the game does not allow.
std::optional<Opponent> opponent_for(const About& game, const OpponentChoice& choice);

/// The choice that gives the same opponent again.
OpponentChoice choice_of(const std::optional<Opponent>& opponent);

/// The game's own score as the table has it: its variant names the computer's strength, and a run
/// in which humans had both seats is not ranked.
Score score_against(Score score, const About& game, const recording::Header& header);

/// What a search needs in order to reach the step after the first `move_count` moves of a run.
runner::RunSoFar run_so_far(const recording::History& history, std::size_t move_count);

}  // namespace host::session
