// Playing a recording again, a step at a time.
#pragma once

#include "session/run.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace host::session {

/// Its constructor and its steps throw recording::BadRecording and runner::Fault.
class Replay {
public:
    /// Stands at the start of `recorded`, which must outlive it.
    Replay(runner::Runner runner, const recording::History& recorded);

    [[nodiscard]] View view() const;
    [[nodiscard]] std::size_t step_count() const { return playback_.total; }
    [[nodiscard]] bool is_done() const { return playback_.done == playback_.total; }

    /// How long the present step should be on show before the next.
    [[nodiscard]] std::chrono::milliseconds delay() const;

    void step();

    /// Goes back to the latest step that was on show for any time, if there is one. Like an undo,
    /// it plays the run again from its start. It may follow close().
    void step_back();

    /// Goes on to the step after `place` steps, which is at most step_count(). The game is given
    /// the moves in batches, and renders none of the steps between.
    void skip_to(std::size_t place);

    /// Checks what follows the last step, and ends the runner.
    void close();

    [[nodiscard]] const Run& run() const { return run_; }

private:
    /// Plays the run again from its start, for `place` steps, which are fewer than it has.
    void stand_at(std::size_t place);

    /// Applies the events at `next_` that have no step to show.
    void pass_unseen_events();

    const Recording& recording_;
    Run run_;
    Cause cause_ = Cause::start;
    Playback playback_;
    /// The event that makes the next step, and how many of its ticks have been given.
    std::size_t next_ = 0;
    std::uint32_t given_ = 0;
    /// For each step before the present one, whether it was on show for any time.
    std::vector<bool> was_shown_;
};

}  // namespace host::session
