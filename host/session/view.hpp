// What a front end is told of one step of a run.
#pragma once

#include "core/model.hpp"
#include "recording/opponent.hpp"
#include "runner/move.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace host::session {

/// What led to a step.
enum class Cause {
    start,    ///< The run has just begun.
    resume,   ///< The run was picked up from a save.
    command,  ///< The player did something.
    tick,
    reply,   ///< The computer moved.
    rewind,  ///< Undo, redo or a reload. Earlier narration may no longer hold.
};

/// How far a replay has come, in moves.
struct Playback {
    std::size_t done = 0;
    std::size_t total = 0;
};

/// The references hold until the run takes its next step.
struct View {
    const About& game;
    const runner::Step& step;
    Cause cause = Cause::start;
    /// The host answers this frame's prompt, with the name that it was given or with the computer's
    /// move, so it is not shown.
    bool prompt_is_answered = false;
    bool assisted = false;
    /// False if the game or the run's contest forbids undo altogether.
    bool allows_undo = true;
    bool can_undo = false;
    bool can_redo = false;
    bool can_hint = false;
    /// Who has the second seat, in a game that has two. The step says whose turn it is.
    std::optional<recording::Opponent> opponent{};
    /// Whether the run could be resumed if the player left now.
    bool is_saved = false;
    /// Set in a replay.
    std::optional<Playback> playback{};
    /// The command that led to this step, if one did.
    std::optional<std::string> command{};
};

}  // namespace host::session
