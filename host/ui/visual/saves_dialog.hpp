// The chooser's list of saves.
#pragma once

#include "ui/interface.hpp"
#include "ui/visual/display.hpp"

#include <optional>

namespace host::ui::visual {

/// Lets the player look through their saves and remove some. Returns the one to continue, if they
/// choose one. Throws what `source` does.
std::optional<Choice> choose_save(Display& display, const Painter& backdrop,
                                  const ChooserSource& source);

}  // namespace host::ui::visual
