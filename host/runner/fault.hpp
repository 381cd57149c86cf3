// What the host learns when a game goes wrong.
#pragma once

#include "core/error.hpp"
#include "runner/library/problem.hpp"
#include "runner/protocol/call.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace host::runner {

/// A game crashed, hung or broke its contract, and its runner has been ended. The message names the
/// game (or, at load, the file), the call and the cause.
class Fault : public PluginError {
public:
    enum class Kind {
        not_a_game,  ///< The file cannot be used, and `problem` says why.
        timed_out,
        broke_contract,  ///< What it handed over is not what gamehost.h allows.
        misbehaved,
    };

    Fault(Kind fault_kind, Call failed_call, const std::string& message)
        : PluginError{"{}", message}, kind{fault_kind}, call{failed_call} {}

    Kind kind;
    Call call;
    /// The parts of the message, which are safe to print: the game or the file, and then either a
    /// clause such as "it aborted" or, for `not_a_game`, a problem.
    std::string name;
    std::string cause;
    std::optional<LibraryProblem> problem;
};

/// A fault in one of some RandomRuns.
class SimulationFault : public Fault {
public:
    SimulationFault(const Fault& fault, std::uint64_t number) : Fault{fault}, run_number{number} {}

    std::uint64_t run_number;
};

/// The host stopped waiting for a runner, because Launch::stop asked it to. The Runner can only be
/// destroyed.
class Cancelled : public std::exception {};

/// The game turned down a setup, or its level cannot be played. That is no fault of the game, and
/// the Runner can be given another setup.
class BadSetup : public UsageError {
public:
    using UsageError::UsageError;
};

/// The game was not ready for a move: it was over, or wanted a tick, or wanted none. That is no
/// fault of the game.
class Refusal : public Error {
public:
    Refusal(std::size_t move_index, const std::string& cause)
        : Error{"{}", cause}, index{move_index} {}

    /// Which of the moves it was.
    std::size_t index;
};

}  // namespace host::runner
