// Games of four between two of the computer's strengths, for the tests and the benchmark.
#pragma once

#include "runner/searcher.hpp"

#include <gamehost/random.hpp>

#include <array>
#include <optional>

namespace test {

/// How many of `games` the first seat wins at `strength`. The seats take turns to begin. The second
/// plays at `rival` or, with none, at random.
inline int wins_in_match(host::runner::Runner& four, host::runner::Strength strength,
                         std::optional<host::runner::Strength> rival, int games) {
    using namespace host::runner;
    const Searcher searcher{four};
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        RunSoFar run{{.seed = static_cast<std::uint64_t>(game), .options = {{"first", game % 2}}}};
        gamehost::Random random{run.setup.seed};
        Step step = four.start(run.setup);
        while (!step.next.is_over()) {
            const std::optional<Strength> mover = step.turn == host::Seat::first ? strength : rival;
            run.moves.push_back(Move::command(mover ? searcher.choose_move(run, *mover)
                                                    : random.pick(four.commands())));
            step = four.advance(std::array{run.moves.back()});
        }
        wins += step.score.outcome == host::Outcome::won ? 1 : 0;
    }
    return wins;
}

}  // namespace test
