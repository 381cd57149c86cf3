// Setting a game's options before it starts.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/display.hpp"

namespace host::ui::visual {

/// Whether the form has a row for any option. It has none for the level, which a list offers.
bool has_options_to_edit(const About& game);

/// What the form shows for an option: its value, or the name of its file. Empty if it has neither.
std::optional<std::string> describe_chosen(const Option& option, const ChosenOptions& chosen);

/// Lets the player change `chosen`, in a panel before `backdrop`. It always fits the game
/// afterwards. True if the player asked to play at once.
bool edit_options(Display& display, const Painter& backdrop, const About& game,
                  ChosenOptions& chosen);

}  // namespace host::ui::visual
