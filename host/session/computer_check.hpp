// Whether the computer made the moves that a recording gives it. A forger could play both sides.
#pragma once

#include "session/run.hpp"

#include <string>

namespace host::session {

/// Has the computer choose each of its moves in `run` again, which takes as long as it did then.
/// Returns a clause about the first move that is not as recorded. It is empty if there is none, or
/// if the run was not against the computer.
///
/// Throws recording::Unplayable if the moves are those of another version of the search, and
/// runner::Fault.
std::string computer_refusal(const Run& run);

}  // namespace host::session
