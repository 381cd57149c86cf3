// The visual front ends.
#pragma once

#include "core/folders.hpp"
#include "ui/interface.hpp"

#include <memory>

namespace host::ui {

/// Null, with the terminal untouched, unless standard input and output are a capable terminal.
std::unique_ptr<Interface> open_terminal();

/// Throws Error, which names what is missing: the module, SDL, a display or a font.
std::unique_ptr<Interface> open_window(const Installation& installation);

}  // namespace host::ui
