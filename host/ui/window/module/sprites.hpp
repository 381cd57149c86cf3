// The shape of each role, at any size, with smooth edges.
#pragma once

#include "ui/window/module/image.hpp"

#include <gamehost/board.hpp>

namespace host::ui::window {

/// A square image, `side` pixels wide. Null for a role that is only ground, or only its glyph.
Image draw_sprite(gamehost::Role role, int side);

/// A white disc.
Image draw_disc(int diameter);

}  // namespace host::ui::window
