// A game's library, loaded in a process of its own. The headers beside this one are what the rest
// of the host uses, and the folders do the work:
//
//     client/    the host's end: it starts the process, times it, and checks what it sends
//     protocol/  the messages between the two
//     child/     the process itself, gamehost-runner
//     library/   what can be told about a library's file without loading it
#pragma once

#include "core/model.hpp"
#include "platform/path.hpp"
#include "platform/streams.hpp"
#include "runner/fault.hpp"
#include "runner/move.hpp"
#include "runner/random_runs.hpp"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace host::runner {

class Connection;
class SearchSlots;

/// How to start runners.
struct Launch {
    /// The runner's executable.
    Path program{};
    /// If false, the game is not confined, and has no limit on time or memory.
    bool sandboxed = true;
    /// The folder for what a game prints. It is created only when a game prints something, and
    /// failing to do so is no error.
    std::optional<Path> log_folder{};
    /// Once another thread requests a stop, a wait for the runner throws Cancelled.
    std::stop_token stop{};
    /// So it does once this has passed.
    std::optional<Clock::time_point> deadline{};
    /// If this is set, hints and the computer's moves wait for a slot, and all but the shortest
    /// run at the lowest priority.
    std::shared_ptr<SearchSlots> search_slots{};
};

/// Work for the host to do while a runner starts, when it would otherwise only wait.
using Meanwhile = std::function<void()>;

/// A copy of a run that a runner keeps, for the run to go back to.
struct KeptCopy {
    std::uint64_t number;
    Stepper stepper;
};

/// The host's end of a runner process. It trusts nothing that comes back. Any member function, and
/// the constructor, may throw Fault, after which only fresh() is of any use. The process ends
/// with the thread that made its Runner.
class Runner {
public:
    /// Starts the process and has it load `library`. Rewriting the file later changes nothing.
    Runner(const Launch& launch, const Path& library, const Meanwhile& meanwhile = {});
    Runner(Runner&& other) noexcept;
    Runner& operator=(Runner&& other) noexcept;
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    /// Kills the process, if close() has not ended it.
    ~Runner();

    /// Starts another process on the bytes that this one loaded, whatever has become of the file.
    /// Nothing that this one has run, such as a static variable or a leak, can affect it. Any
    /// thread may call this.
    [[nodiscard]] Runner fresh() const;

    [[nodiscard]] const About& about() const { return about_; }

    /// Starts a run, in place of the one in `slot`, and gives it `moves` in one message. The game
    /// renders only after the last. Throws Refusal or BadSetup, after which start() may be
    /// called again.
    Step start(const Setup& setup, std::span<const Move> moves = {}, Slot slot = Slot::first) {
        return play(slot, setup, moves);
    }

    /// Gives a run more moves, in the same way. With none, the game renders and scores again.
    Step advance(std::span<const Move> moves, Slot slot = Slot::first) {
        return play(slot, std::nullopt, moves);
    }

    /// Gives the run in the first slot one move, which is at most one tick if `ticking` is ahead.
    Step give(const Move& move, Ticking ticking) {
        return play(Slot::first, std::nullopt, {&move, 1}, ticking);
    }

    /// Keeps a copy of the run in the first slot, and destroys each earlier one whose number is not
    /// in `still_wanted`. Empty if the runner is short of memory. The game must have copy().
    std::optional<KeptCopy> keep_copy(std::vector<std::uint64_t> still_wanted);

    /// Puts the run in the first slot back to where it stood when `copy` was made.
    void restore_copy(const KeptCopy& copy);

    /// Says whether the run is due a tick, after the latest start() or advance().
    [[nodiscard]] const Stepper& stepper(Slot slot = Slot::first) const {
        return steppers_.at(static_cast<std::size_t>(slot));
    }

    // These four are for a game that has the verb. All but copy() need a run that is waiting.

    /// Puts a copy of one run in place of the other.
    void copy(Slot from, Slot to);
    std::string key(Slot slot = Slot::first);
    std::vector<std::string> commands(Slot slot = Slot::first);
    Hint hint(Slot slot = Slot::first);

    /// Plays whole runs at random, in place of the one in the first slot. Their seeds are derived
    /// from that of `setup`. The Fault that it may throw is a SimulationFault.
    std::vector<RunResult> simulate(const Setup& setup, const RandomRuns& runs);

    /// The levels that `setup` offers, whatever its seed and level. They are none for a game that
    /// has no levels. The list is valid until the next call that takes a setup. Throws BadSetup.
    const std::vector<Level>& levels(const Setup& setup);

    /// The same for the latest setup that it was given, with no call into the game.
    [[nodiscard]] const std::vector<Level>& latest_levels() const { return levels_; }

    /// Destroys the runs and lets the process exit, so that a fault in either step is reported.
    void close();

    /// The file that holds what the game has printed, if it has printed anything.
    [[nodiscard]] std::optional<Path> log_file() const;

    /// The start of what the game has printed, even where there is no log. Empty if it has not.
    [[nodiscard]] const std::string& first_line_printed() const;

private:
    friend class Searcher;

    explicit Runner(std::unique_ptr<Connection> connection);

    Step play(Slot slot, const std::optional<Setup>& setup, std::span<const Move> moves,
              Ticking ticking = Ticking::when_given);

    /// Throws BadSetup unless the level that `setup` picks can be played.
    void require_playable(const Setup& setup);

    /// Limits the time of slow ticks in a row, which would take hours to reach the limit on their
    /// number.
    void time_ticks(Next answer, Clock::duration taken);

    std::unique_ptr<Connection> connection_;
    About about_;
    std::array<Stepper, 2> steppers_{Stepper{about_}, Stepper{about_}};
    Clock::duration slow_ticks_{};
    std::uint64_t copies_made_ = 0;
    std::uint64_t copies_kept_ = 0;
    /// The setup that `levels_` were last listed for, without its seed and level.
    std::optional<Setup> listed_setup_;
    std::vector<Level> levels_;
};

}  // namespace host::runner
