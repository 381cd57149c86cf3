// Setting the player's name and theme.
#pragma once

#include "ui/visual/display.hpp"
#include "ui/visual/player_settings.hpp"

namespace host::ui::visual {

/// Lets the player change `settings`, in a panel before `backdrop`. Each change takes effect at
/// once, and goes into their file.
void edit_settings(Display& display, const Painter& backdrop, PlayerSettings& settings);

}  // namespace host::ui::visual
