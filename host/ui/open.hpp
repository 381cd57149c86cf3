// The front ends and surfaces that open_interface() chooses from.
#pragma once

#include "ui/interface.hpp"
#include "ui/streams.hpp"
#include "ui/visual/surface.hpp"

#include <memory>

namespace host::ui {

std::unique_ptr<Interface> open_plain(std::shared_ptr<Streams> streams = standard_streams());
/// Plain, which also says on standard error what the player can do and what is around them.
std::unique_ptr<Interface> open_screen_reader();
std::unique_ptr<Interface> open_json();
std::unique_ptr<Interface> open_visual(std::unique_ptr<visual::Surface> surface);

/// Whether standard input and output are a terminal that can fill its screen. Nothing is sent to it
/// to find out. Throws Error if it is of a kind that this system does not know.
bool has_capable_terminal();

/// Null, with the terminal untouched, unless has_capable_terminal(). It throws as that does.
std::unique_ptr<visual::Surface> open_terminal();

/// Throws Error, which names what is missing: the module, SDL, a display or a font.
std::unique_ptr<visual::Surface> open_window(const Installation& installation);

}  // namespace host::ui
