// Showing a hint on the boards and among the notices of a run.
#pragma once

#include "session/hint.hpp"
#include "ui/visual/shown_run.hpp"

#include <optional>

namespace host::ui::visual {

/// Changes the look of the hinted cells in the run's own copy of its boards, which the next step
/// replaces. Returns the first of those cells.
std::optional<BoardCell> mark_hint(ShownRun& run, const session::GivenHint& hint, bool has_colour);

}  // namespace host::ui::visual
