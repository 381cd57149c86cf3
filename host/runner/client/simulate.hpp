// The host's side of the Simulate request.
#pragma once

#include "runner/client/connection.hpp"
#include "runner/protocol/messages.hpp"
#include "runner/random_runs.hpp"

#include <vector>

namespace host::runner {

/// Sends the request and vets the answer. See Runner::simulate().
std::vector<RunResult> ask_to_simulate(Connection& connection, const protocol::Simulate& request);

}  // namespace host::runner
