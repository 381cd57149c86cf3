// The host's side of the Simulate request.
#pragma once

#include "runner/link.hpp"
#include "runner/protocol.hpp"
#include "runner/series.hpp"

#include <vector>

namespace host::runner {

/// Sends the request and vets the answer. See Runner::simulate().
std::vector<Finish> ask_to_simulate(Link& link, const protocol::Simulate& request);

}  // namespace host::runner
