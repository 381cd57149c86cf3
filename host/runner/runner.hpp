// A game's library, loaded in a process of its own.
#pragma once

#include "core/model.hpp"
#include "platform/path.hpp"
#include "runner/fault.hpp"
#include "runner/move.hpp"
#include "runner/random_runs.hpp"

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace host::runner {

/// How to start runners.
struct Launch {
    /// The runner's executable.
    Path program{};
    /// False for --no-sandbox: no confinement, and no limit on time or memory.
    bool sandboxed = true;
    /// Where what a plugin prints is kept. It is created only when a plugin prints something, and
    /// failing to do so is no error.
    std::optional<Path> log_folder{};
    /// Once another thread asks this to stop, a wait for the runner throws Cancelled.
    std::stop_token stop{};
};

/// The host's end of a runner process. It trusts nothing that comes back. Any member function, and
/// the constructor, may throw Fault, after which only destruction is left. The process ends with
/// the thread that made its Runner.
class Runner {
public:
    /// Starts the process and has it load `library`. Rewriting the file later changes nothing.
    Runner(const Launch& launch, const Path& library);
    Runner(Runner&& other) noexcept;
    Runner& operator=(Runner&& other) noexcept;
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    /// Kills the process, if close() has not ended it.
    ~Runner();

    [[nodiscard]] const About& about() const;

    /// Creates a game, in place of the one in `slot`, and gives it `moves` with no render between
    /// them and no round trip for each. Throws Refusal, which leaves the runner fit for start().
    Step start(const Setup& setup, std::span<const Move> moves = {}, Slot slot = Slot::first);

    /// Gives a game more moves, in the same way. With none, it renders and scores again.
    Step advance(std::span<const Move> moves, Slot slot = Slot::first);

    /// Plays a series of whole games at random, in place of the one in the first slot. The seed of
    /// `setup` is that of the series. Its Fault is a SimulationFault.
    std::vector<RunResult> simulate(const Setup& setup, const RandomRuns& series);

    /// Destroys the games and lets the process exit, so that a fault in either is reported.
    void close();

    /// The file that holds what the plugin has printed, if it has printed anything.
    [[nodiscard]] std::optional<Path> log_file() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace host::runner
