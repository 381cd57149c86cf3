// Searches a game for a hint, for the computer's move or for a solution.
#pragma once

#include "core/limits.hpp"
#include "runner/runner.hpp"
#include "runner/search.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace host::platform {
class LibraryCopy;
}

namespace host::runner {

/// A step of a run, as the moves that lead to it. They include its ticks, and leave none due.
struct RunSoFar {
    Setup setup{};
    std::vector<Move> moves{};
};

/// Each search has a new process, on the bytes that a Runner loaded, so neither a fault nor a
/// cancel touches the run. A Searcher is a small value that may outlive that Runner, and any thread
/// may use it. Its functions block; pending.hpp runs one in the background.
///
/// Each throws Fault if the game does wrong, and Cancelled soon after `stop` is requested.
class Searcher {
public:
    explicit Searcher(const Runner& runner);

    /// The game's own hint or, if it has none to give, what a search finds within `time`. The game
    /// must be one that offers_hints(), and must be waiting. A wait for one of
    /// Launch::search_slots is no part of that time.
    [[nodiscard]] HintAnswer hint(const RunSoFar& run, const std::stop_token& stop = {},
                                  std::chrono::milliseconds time = limits::hint_time) const;

    /// The computer's command for the seat whose turn it is. It depends only on the run, the
    /// strength and search_version. The game must be one that is_open_to_search(), have two seats,
    /// and be waiting.
    [[nodiscard]] std::string choose_move(const RunSoFar& run, Strength strength,
                                          const std::stop_token& stop = {}) const;

    /// Solves a game that has copy(), within `most_states`. `show` is told how far it has come.
    [[nodiscard]] Solution solve(const RunSoFar& run, std::uint64_t most_states,
                                 const std::function<void(const Solution&)>& show = {},
                                 const std::stop_token& stop = {}) const;

private:
    [[nodiscard]] Runner start_runner(const std::stop_token& stop,
                                      std::optional<Clock::time_point> deadline = {}) const;

    Launch launch_;
    std::shared_ptr<const platform::LibraryCopy> library_;
};

}  // namespace host::runner
