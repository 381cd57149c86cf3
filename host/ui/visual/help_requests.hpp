// Asking for an undo, a redo or a hint, and telling the player why there is none.
#pragma once

#include "ui/front_end.hpp"
#include "ui/visual/shown_run.hpp"

#include <optional>

namespace host::ui::visual {

// Each replaces the run's notices with its own, and returns nothing if the help is not to be had.

/// `kind` is an undo or a redo.
std::optional<Request> request_rewind(ShownRun& run, Request::Kind kind);
std::optional<Request> request_hint(ShownRun& run);

}  // namespace host::ui::visual
