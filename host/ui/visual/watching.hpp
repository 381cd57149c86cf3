// What the keys do while the player only watches: in a replay, and on the screen that ends a run.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/display.hpp"
#include "ui/visual/game_screen.hpp"

#include <chrono>
#include <deque>

namespace host::ui::visual {

/// Shows a step of a replay for `delay` at the usual speed, or until the viewer moves on.
ReplayStep watch_step(Display& display, GameScreen& screen, const ShownRun& run, Pace& pace,
                      std::chrono::milliseconds delay);

/// Shows how a run ended, until the player chooses what is next. `recent_keys` made its last moves.
EndChoice watch_ending(Display& display, GameScreen& screen, ShownRun& run, const Ending& ending,
                       const std::deque<Key>& recent_keys);

/// Lets the player scroll through the narration and then the notices, or else `ending`.
void browse_messages(Display& display, const ShownRun& run, const Ending* ending = nullptr);

}  // namespace host::ui::visual
