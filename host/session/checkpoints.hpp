// Copies of a game at earlier steps of its run, from which an undo has few moves to play again.
#pragma once

#include "runner/runner.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace host::session {

/// The copies live in the runner that each function is given, which must always be the same one. A
/// place is the number of moves that lead to a step.
///
/// The gap between two copies is at most about half of their distance from the present step. So
/// their number grows with the logarithm of the run's length, and the work of an undo depends only
/// on how many came just before it. Moves that are played again leave new copies in their gap.
class Checkpoints {
public:
    /// It keeps none for a game that lacks copy(), or in which there is no undo.
    explicit Checkpoints(const About& game);

    [[nodiscard]] bool is_in_use() const { return is_in_use_; }
    [[nodiscard]] std::size_t count() const { return copies_.size(); }

    /// Whether a copy is wanted at `place`, in a game that is on its way to `end`.
    [[nodiscard]] bool is_due(std::size_t place, std::size_t end) const;

    /// Copies the game, which stands at `place` and is about to be given a command.
    void keep(runner::Runner& runner, std::size_t place);

    /// Brings the game from `present` to the nearest place from which it can be played to `target`,
    /// and returns that place. If it has no copy for that, the game stays where it is.
    std::optional<std::size_t> begin_rewind(runner::Runner& runner, std::size_t present,
                                            std::size_t target);

    /// Puts the game back where the latest begin_rewind() found it.
    void cancel_rewind(runner::Runner& runner);

private:
    struct Checkpoint {
        std::size_t place;
        runner::KeptCopy copy;
    };

    std::optional<Checkpoint> copy_game(runner::Runner& runner, std::size_t place) const;
    void thin_out(std::size_t present);
    void forget_after(std::size_t place);

    bool is_in_use_;
    /// In the order of their places.
    std::vector<Checkpoint> copies_;
    std::optional<Checkpoint> before_rewind_;
    /// Where the latest copy was asked for, even if the runner had no room for it.
    std::optional<std::size_t> latest_;
};

}  // namespace host::session
