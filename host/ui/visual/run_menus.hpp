// The menus that open over a run. Each is drawn before `backdrop`.
#pragma once

#include "ui/visual/display.hpp"
#include "ui/visual/shown_run.hpp"

namespace host::ui::visual {

enum class PauseChoice { resume, keys, save, end };

/// The pause menu. It shows the rules and the messages itself, and then opens again.
PauseChoice ask_while_paused(Display& display, const Painter& backdrop, const ShownRun& run);

/// Lists the open actions with their keys. Returns one of the run's bindings, or null for none.
const Binding* pick_action(Display& display, const Painter& backdrop, const ShownRun& run);

/// Asks whether to end the game.
bool confirm_quit(Display& display, const Painter& backdrop);

}  // namespace host::ui::visual
