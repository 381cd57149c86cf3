// Shapes as characters, for a surface that cannot draw them.
#pragma once

#include "core/model.hpp"
#include "ui/visual/geometry.hpp"

#include <string>
#include <vector>

namespace host::ui::visual {

/// The rows of the largest drawing of `shape` that fits in `room`, which is at least 2 by 1. There
/// are none for a shape that is only text or only a fill.
std::vector<std::string> shape_as_text(Shape shape, Size room, bool has_unicode);

}  // namespace host::ui::visual
