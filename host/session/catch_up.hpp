// Bringing a game from its start, or from an earlier step, to a later step of a run.
#pragma once

#include "recording/history.hpp"
#include "runner/runner.hpp"
#include "session/checkpoints.hpp"

#include <cstddef>
#include <optional>

namespace host::session {

/// The game refuses the setup in a recording's header. For a new run, `cause` is what to report.
class RefusedSetup : public recording::BadRecording {
public:
    explicit RefusedSetup(const runner::BadSetup& refusal)
        : BadRecording{"its options are refused with \"{}\"", refusal.what()}, cause{refusal} {}

    runner::BadSetup cause;
};

/// The moves go in batches, which bounds both the memory and the time of one call.
struct CatchUp {
    static constexpr std::size_t largest_batch = 16'384;

    /// How many of the history's moves the game is to be given, and how many it has been.
    std::size_t total = 0;
    std::size_t done = 0;
    bool is_started = false;

    /// Gives the game up to `count` more moves, and returns its step once it has had them all.
    /// Throws recording::BadRecording if one does not fit the game, and runner::Fault.
    std::optional<runner::Step> give_batch(runner::Runner& runner, Checkpoints& checkpoints,
                                           const recording::History& history,
                                           std::size_t count = largest_batch);
};

/// What to throw when a runner has refused the move that `event` made.
recording::BadRecording refused_event(const recording::RecordedEvent& event,
                                      const runner::Refusal& refusal);

}  // namespace host::session
