// Setting a game's options before it starts.
#pragma once

#include "ui/visual/display.hpp"

namespace host::ui::visual {

/// Lets the player change `settings`, in a panel before `backdrop`. They always fit the game
/// afterwards. True if the player asked to play at once.
bool edit_options(Display& display, const Painter& backdrop, const About& game, Settings& settings);

}  // namespace host::ui::visual
