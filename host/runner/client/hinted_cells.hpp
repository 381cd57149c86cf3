// Where on a frame's boards a hint is shown.
#pragma once

#include "runner/search.hpp"

#include <string_view>
#include <vector>

namespace host::runner {

/// The cells on which a click sends `command`.
std::vector<HintedCell> cells_that_send(const Frame& frame, std::string_view command);

/// The cells that a move changes, without the one that the player leaves.
std::vector<HintedCell> cells_that_change(const Frame& before, const Frame& after);

}  // namespace host::runner
