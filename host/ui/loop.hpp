// The loops that drive one run, or one replay, in front of a front end.
#pragma once

#include "session/live_run.hpp"
#include "session/replay.hpp"
#include "ui/front_end.hpp"

namespace host::ui {

/// The host names a wait only once it has lasted this long.
inline constexpr std::chrono::milliseconds unnoticed_wait{250};

/// Has a run move into each new build of its game, and wait for one after a fault.
struct Reloading {
    session::Reloader* reloader = nullptr;
    /// Puts a fault into words.
    std::string (*explain)(const std::exception&) = nullptr;
};

/// Begins `run`, and plays until it is over or the player suspends it. Throws session::RunFault.
void play(session::LiveRun& run, FrontEnd& front_end, Reloading reloading = {});

/// Shows each step of `replay`. False if the viewer left first.
bool show_replay(session::Replay& replay, FrontEnd& front_end);

}  // namespace host::ui
