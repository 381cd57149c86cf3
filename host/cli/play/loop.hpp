// The loops that drive one run, or one replay, in front of a front end.
#pragma once

#include "session/live_run.hpp"
#include "session/replay.hpp"
#include "ui/front_end.hpp"

namespace host::cli {

/// The host names a wait only once it has lasted this long.
inline constexpr std::chrono::milliseconds unnoticed_wait{250};

/// Begins `run`, and plays until it is over or the player suspends it. With a `reloader`, it moves
/// into each new build of the game, and waits for one after a fault. Throws session::RunFault.
void play(session::LiveRun& run, ui::FrontEnd& front_end, session::Reloader* reloader = nullptr);

/// Shows each step of `replay`. False if the viewer left first.
bool show_replay(session::Replay& replay, ui::FrontEnd& front_end);

}  // namespace host::cli
