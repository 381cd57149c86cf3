// The game that is being checked, and what the checks learn about it.
#pragma once

#include "core/limits.hpp"
#include "platform/streams.hpp"
#include "runner/runner.hpp"
#include "testing/playout.hpp"
#include "testing/reference_run.hpp"
#include "testing/script.hpp"
#include "testing/waiting_states.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace host::testing {

/// Something wrong with a game that the host would not stop it for. Both texts are sentences.
class Flaw : public std::runtime_error {
public:
    Flaw(const std::string& problem, const char* how_to_fix)
        : std::runtime_error{problem}, remedy{how_to_fix} {}

    const char* remedy;
};

class GameUnderTest {
public:
    using Play = std::function<void(Playout&)>;

    GameUnderTest(runner::Launch launch, Path library, About about);

    [[nodiscard]] runner::Runner fresh_runner() const { return {launch_, library_}; }

    /// The default options, and the seed with this number. Every check of a game has the same ones.
    [[nodiscard]] Setup setup(std::uint64_t number) const;

    /// Starts a new game, which becomes `played`.
    Playout start(runner::Runner& runner, const Setup& setup, Playout::Observer observer = {});

    /// Brings a game to the end of `state`, in a runner that may hold an earlier one, and lets
    /// `play` go on from there. A game that does not come to that state again, and wait there, is
    /// left to the checks of its state.
    void branch(runner::Runner& runner, const Script& state, const Play& play,
                Playout::Observer observer = {});

    /// Lets `play` play a new game in a process of its own, to that process's end.
    ReferenceRun record(const Setup& setup,
                        const std::function<void(Playout&, const ReferenceRun&)>& play);

    /// The same, with the inputs of `plan`.
    ReferenceRun record(const Script& plan);

    /// A check of a slow game tries less, and does not take hours.
    void restart_clock() { deadline_ = Clock::now() + limits::check_time; }
    [[nodiscard]] bool has_time() const { return Clock::now() < deadline_; }

    About game;
    /// The game in progress, as far as it got. After a failure, that is what shows it.
    Script played;
    /// Random games.
    std::vector<ReferenceRun> references;
    /// When the last of them was over.
    std::chrono::system_clock::time_point references_ended_at;
    WaitingStates waiting_states;
    /// Where the game waits after a command that it does not know.
    std::vector<Script> after_nonsense;

private:
    runner::Launch launch_;
    Path library_;
    Clock::time_point deadline_;
};

}  // namespace host::testing
