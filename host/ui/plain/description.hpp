// A frame in sentences, for someone who listens to it with a screen reader.
#pragma once

#include "core/model.hpp"

#include <string>

namespace host::ui {

// Each of these gives one line with its line feed, or nothing. They read the blocks for every
// audience, so that a listener learns all that a screen would show.

/// "Actions: N for north, Q for quit."
std::string describe_actions(const Frame& frame);

/// "You are in column 2, row 3. Up: wall. Down: floor. Left: edge. Right: box."
std::string describe_surroundings(const Frame& frame);

}  // namespace host::ui
