// The picture of each role and of each shape.
#pragma once

#include "core/model.hpp"
#include "ui/window/module/image.hpp"

#include <tuple>

namespace host::ui::window {

struct Sprite {
    /// With none, the picture is the role's.
    Shape shape = Shape::none;
    Role role = Role::none;
    /// In pixels.
    int side = 0;
    Colour ink = 0;
    /// Where the ink is too like the ground, an edge in this colour keeps the picture clear.
    Colour rim = 0;

    bool operator<(const Sprite& other) const {
        return std::tie(shape, role, side, ink, rim) <
               std::tie(other.shape, other.role, other.side, other.ink, other.rim);
    }
};

/// A square image. Null for what is only ground, only a fill or only text.
Image draw_sprite(const Sprite& sprite);

}  // namespace host::ui::window
