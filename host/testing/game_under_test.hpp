// The game that is being checked, and what the checks learn about it.
#pragma once

#include "core/limits.hpp"
#include "platform/streams.hpp"
#include "runner/runner.hpp"
#include "testing/playout.hpp"
#include "testing/problem.hpp"
#include "testing/reference_run.hpp"
#include "testing/script.hpp"
#include "testing/waiting_states.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace host::testing {

class GameUnderTest {
public:
    using Play = std::function<void(Playout&)>;

    /// Every check is of the bytes that `loaded` has, even if the game is rebuilt meanwhile.
    GameUnderTest(const runner::Runner& loaded, Setup usual)
        : game{loaded.about()}, loaded_{loaded}, usual_{std::move(usual)} {}

    [[nodiscard]] runner::Runner fresh_runner() const { return loaded_.fresh(); }

    /// The usual options, and the seed with this number. Every check of a game has the same ones.
    [[nodiscard]] Setup setup(std::uint64_t number) const;

    /// Starts a new run, which becomes `played`.
    Playout start(runner::Runner& runner, const Setup& setup, Playout::Observer observer = {});

    /// Plays `state` in a runner that may have held earlier runs, and lets `play` go on from there.
    /// If the game refuses the setup, nothing happens. Nor does anything if it does not come to
    /// that state again, since the checks of determinism and isolation will find that.
    void branch(runner::Runner& runner, const Script& state, const Play& play,
                Playout::Observer observer = {});

    /// Lets `play` play a new run in a process of its own, which is then closed.
    ReferenceRun record(const Setup& setup,
                        const std::function<void(Playout&, const ReferenceRun&)>& play);

    /// The same, with the inputs of `plan`.
    ReferenceRun record(const Script& plan);

    /// Each check has a time limit, so that with a slow game it tries less and does not take hours.
    void restart_clock() { deadline_ = Clock::now() + limits::check_time; }
    [[nodiscard]] bool has_time() const { return Clock::now() < deadline_; }

    About game;
    /// The run in progress, as far as it got. After a problem, these are the moves that led to it.
    Script played;
    /// The random runs that later checks compare with.
    std::vector<ReferenceRun> references;
    /// When the last of them was over.
    std::chrono::system_clock::time_point references_ended_at;
    /// What the check in progress has to say, should it pass.
    std::string note;
    WaitingStates waiting_states;
    /// Where the game waits after a command that it does not know.
    std::vector<Script> after_unknown_command;

private:
    const runner::Runner& loaded_;
    Setup usual_;
    Clock::time_point deadline_;
};

}  // namespace host::testing
