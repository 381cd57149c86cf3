// What the host learns when a plugin goes wrong.
#pragma once

#include "core/error.hpp"
#include "runner/protocol/call.hpp"
#include "runner/library/problem.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace host::runner {

/// A plugin failed, and its runner has been ended. The message names the game (or, at load, the
/// file), the call and the cause.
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

/// A fault in one game of a RandomRuns.
class SimulationFault : public Fault {
public:
    SimulationFault(const Fault& fault, std::uint64_t game_number) : Fault{fault}, game{game_number} {}

    std::uint64_t game;
};

/// The host stopped waiting for a runner, as its Launch was told to. Only destruction is left.
class Cancelled : public std::exception {};

/// The game was not ready for a move: it was over, or wanted a tick, or wanted none. The fault lies
/// with whoever supplied the moves.
class Refusal : public Error {
public:
    Refusal(std::size_t move_index, const std::string& cause)
        : Error{"{}", cause}, index{move_index} {}

    /// Which of the moves it was.
    std::size_t index;
};

}  // namespace host::runner
