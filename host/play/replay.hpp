// Showing a recording again, step by step.
#pragma once

#include "play/front_end.hpp"
#include "play/recording.hpp"
#include "play/run.hpp"

#include <span>

namespace host::play {

/// Gives `events` to a `run` that is at its start, and shows each step as the play loop did. False
/// if the viewer left first. Throws BadRecording and runner::Fault.
bool replay(Run& run, std::span<const Event> events, FrontEnd& front_end);

}  // namespace host::play
