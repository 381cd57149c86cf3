// Keeping a library that only shares an installed game's id off that game's table.
#pragma once

#include "recording/recording.hpp"
#include "session/session.hpp"

#include <optional>
#include <string>

namespace host::session {

/// Why the score of the run with this header may not be stored: its library was named by its path,
/// and a file with other content is installed under the same id. It is safe to print.
std::optional<std::string> namesake_problem(Session& session, const recording::Header& header);

}  // namespace host::session
